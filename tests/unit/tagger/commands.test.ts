import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratch, tagged } from '@/tests/unit/formats/support';
import { reports } from './corpus';

const jsonl = (sources: string[], prefix = '') =>
  sources.map((source, n) => `${JSON.stringify(tagged(source, { id: prefix + n }))}\n`).join('');

function shoken(line: string, files: Record<string, string>) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return spawnSync(process.execPath, [resolve('bin/shoken.js'), ...line.split(' ')], { cwd, encoding: 'utf8' });
}

it('suggests afresh, in a form that score reads', () => {
  const test = reports(3, 2);
  const files = {
    'train.jsonl': jsonl(reports(10)),
    'test.jsonl': jsonl(test.map((source) => source.replaceAll('<A>', '<C>'))),
  };
  const { stdout, status } = shoken('suggest test.jsonl --train train.jsonl', files);
  expect(status).toBe(0);
  const score = shoken('score gold.jsonl out.jsonl', { 'gold.jsonl': jsonl(test), 'out.jsonl': stdout });
  expect(score.stdout).toMatch(/^overall +1\.0000 +1\.0000 +1\.0000 +21 +21$/m);
});

it('counts a missing document as missed, and pairs in order when no id is shared', () => {
  const sources = ['<A>肝</>', '<A>脾</>'];
  const recall = (other: string) =>
    shoken('score a.jsonl b.jsonl --json', { 'a.jsonl': jsonl(sources), 'b.jsonl': other }).stdout;
  expect(JSON.parse(recall(jsonl(sources.slice(0, 1))))).toMatchObject({ total: { recall: 0.5 } });
  expect(JSON.parse(recall(jsonl(sources, 'x')))).toMatchObject({ total: { recall: 1 } });
});

it.each([
  ['score a.jsonl b.jsonl', 1, 'differs between the two files'],
  ['suggest a.jsonl --train missing.xml', 1, 'missing.xml'],
  ['score a.jsonl', 2, 'missing required argument'],
])('refuses %s', (line, code, cause) => {
  const { status, stderr, stdout } = shoken(line, { 'a.jsonl': jsonl(['<A>肝</>']), 'b.jsonl': jsonl(['<A>脾</>']) });
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toContain(cause);
});
