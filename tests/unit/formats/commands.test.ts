import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { corpus, scratch } from './support';

function workspace() {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.xml'), corpus('<D>胸水</D>、<X>咳</X>'));
  writeFileSync(join(cwd, 'b.csv'), 'x,y\n007,咳\n');
  const run = (line: string) =>
    spawnSync(process.execPath, [resolve('bin/shoken.js'), ...line.split(' ')], { cwd, encoding: 'utf8' });
  return { cwd, run };
}

it('check prints each broken rule at its place, and fails only then', () => {
  const { run } = workspace();
  const { status, stdout } = run('check a.xml');
  expect([status, stdout.match(/^\S+ \S+/gm)]).toEqual([
    1,
    ['a.xml:4:1: required-attribute:', 'a.xml:4:11: unknown-tag:'],
  ]);
  expect(run('check b.csv --column text=y')).toMatchObject({ status: 0, stdout: '' });
});

it('convert warns and goes on, keeping standard output for the result', () => {
  const { run, cwd } = workspace();
  const { status, stdout, stderr } = run('convert a.xml --to jsonl --label X=D_positive');
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { spans: [{ text: '胸水' }, { text: '咳', tag: 'D' }] }]);
  expect(stderr).toContain('a.xml:4:1: required-attribute');
  expect(run('convert a.xml --to huggingface --out hf').status).toBe(0);
  expect(readdirSync(join(cwd, 'hf'))).toEqual(['README.md', 'train.jsonl']);
});

it.each([
  ['convert b.csv --to jsonl', 1, 'b.csv:1: No header'],
  ['convert a.xml --to brat', 2, '--out'],
  ['convert a.xml --to conll --split 80,20', 2, '80,10,10'],
])('%s exits %i', (line, status, words) => {
  const result = workspace().run(line);
  expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(words)]);
});
