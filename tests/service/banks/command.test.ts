import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bankCommand as bank } from '@/tests/support/bank-command';
import { makeProject } from '@/tests/support/fixtures';
import { loopback } from '@/tests/support/loopback';
import { scratch } from '@/tests/unit/banks/fixtures';

function file(name: string, content: string): string {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}
const DICTIONARY = '熱発,R509,発熱\n咳嗽,R05,咳\n肺炎像,J189,肺炎\n';

test('add, replace, list and remove', async () => {
  const { project } = await makeProject();
  const path = file('words.csv', DICTIONARY);
  expect(await bank('add', path, '--preview', '--column', 'phrase=3', '--column', 'term=1')).toContain('"phrase":"咳"');
  await expect(bank('add', path, '--column', 'word=1')).rejects.toThrow('ROLE=NUMBER');
  await expect(bank('add', path, '--project', 'absent')).rejects.toThrow('no project named "absent"');
  await bank('add', path, '--licence', 'CC0', '--project', project.name);
  await expect(bank('add', path)).rejects.toThrow('already a bank named "words"');
  await bank('add', file('new.csv', '熱発,R509,発熱\n'), '--name', 'words', '--replace');
  expect(await bank('list')).toContain('\nwords\t1\t1\t1\tCC0\twords.csv');
  await bank('remove', 'words');
  await expect(bank('remove', 'words')).rejects.toThrow('No bank named');
});

test('a built bank can be added and evaluated, also against a language model', async () => {
  const endpoint = await loopback((_, response, body) => {
    const content = body.includes('文章:')
      ? '- 発熱'
      : body.includes('発熱')
        ? '- からだがあつい\n- "ポカポカ"する'
        : '- ごほごほする';
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const model = ['--endpoint', endpoint, '--model', 'mock'];
  const built = await bank('build', file('d.csv', DICTIONARY), '--out', scratch(), '--no-soft', ...model);
  expect(await bank('add', built)).toContain('Phrases: 3. Terms: 2.');

  const queries = file('q.tsv', 'text\tterms\nからだがあついです\t発熱\nごほごほ\t咳\n');
  const tables = await bank('eval', queries, '--soft', built, '--no-encoder', ...model);
  expect(tables).toMatch(/ours, soft labels +\| 1\.000/);
  expect(tables).toMatch(/language model +\| 0\.500 \| - /);
  await expect(bank('eval', queries, '--endpoint', endpoint)).rejects.toThrow('both --endpoint and --model');
});

test('a phrase bank with no codes is still scored in the untargeted setting', async () => {
  const soft = file('soft.csv', 'expression,発熱,悪寒\nからだがあつい,0.9,0.1\nぞくぞくする,0.2,0.8\n');
  const lines = await bank(
    'eval',
    file('q.tsv', 'text\tterms\nぞくぞく\t悪寒\n'),
    '--soft',
    soft,
    '--no-encoder',
    '--json',
  );
  expect(JSON.parse(lines.split('\n')[0]!)).toMatchObject({
    method: 'ours, soft labels',
    setting: 'untargeted',
    bySymptom: [{ accuracy: 1 }],
  });
});
