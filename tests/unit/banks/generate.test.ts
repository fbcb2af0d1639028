import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listAsker, readList } from '@/lib/normalize/paper/chat';
import { generatePhrases, seedsOf } from '@/lib/normalize/paper/generate';
import { loopback } from '@/tests/support/loopback';
import { row, scratch } from './fixtures';

const dictionary = [
  row('熱発', { 発熱: 1 }, 'R50.9'),
  row('発熱', { 発熱: 1 }, 'R50.9'),
  row('咳嗽', { 咳: 1 }, 'R05'),
  row('肺炎', { 肺炎: 1 }, 'J18.9'),
];
const seeds = seedsOf(dictionary, 'R', false);

/** A model whose nth reply is an HTTP status or a text. */
async function mockModel(reply: (count: number) => number | string) {
  const seen: string[] = [];
  const url = await loopback((request, response, body) => {
    const content = reply(seen.push(`${request.url} ${request.headers.authorization} ${body}`));
    if (typeof content === 'number') response.writeHead(content, { 'retry-after': '0' }).end();
    else response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const ask = listAsker({ url: `${url}/v1/`, model: 'mock', key: 'k' });
  return { seen, options: { ask, journal: join(scratch(), 'journal'), parallel: 1 } };
}

test('seeds are the terms under the prefix, or their surface forms', () => {
  expect(seeds.map(({ phrase }) => phrase)).toEqual(['発熱', '咳']);
  expect(seedsOf(dictionary, 'R', true).map(({ phrase }) => phrase)).toEqual(['熱発', '発熱', '咳嗽']);
});

test('a list loses its markers, quotes and chatter', () => {
  expect(readList('<think>- x</think>どうぞ。\n1. 「あつい」\n- 38.5度ある\n③だるい\t日')).toEqual([
    'あつい',
    '38.5度ある',
    'だるい 日',
  ]);
  expect(readList('38.5度ある\n\nだるい')).toEqual(['38.5度ある', 'だるい']);
});

test('each persona is asked about each term, and duplicates go', async () => {
  const { seen, options } = await mockModel((count) => `- つらい\n- ツライ\n- 訴え${count}\n- 四つ目`);
  const { rows, unanswered } = await generatePhrases(seeds, options);
  expect(rows.map(({ phrase }) => phrase).join(' ')).toBe('つらい 訴え1 訴え2 訴え3 つらい 訴え4 訴え5 訴え6');
  expect(rows.at(-1)).toEqual({ phrase: '訴え6', term: '咳', icd10: 'R05', persona: 'elderly' });
  expect(unanswered).toBe(0);
  expect(seen[0]).toMatch(/^\/v1\/chat\/completions Bearer k .*"model":"mock".*発熱/);
});

test('a run that failed resumes where it stopped', async () => {
  const { seen, options } = await mockModel((count) => (count === 3 ? 401 : count === 4 ? '' : `- 訴え${count}`));
  await expect(generatePhrases(seeds, options)).rejects.toThrow('HTTP 401');
  appendFileSync(options.journal, '{"key":"cut sh');
  expect((await generatePhrases(seeds, { ...options, parallel: 3 })).unanswered).toBe(1);
  expect((await generatePhrases(seeds, options)).rows).toHaveLength(6);
  expect(seen).toHaveLength(8);
});

test('a busy server is asked again, but not for ever', async () => {
  const { seen, options } = await mockModel((count) => (count === 2 ? '- はい' : count === 1 ? 429 : 503));
  expect(await options.ask('', '', 0)).toEqual(['はい']);
  await expect(options.ask('', '', 0)).rejects.toThrow('HTTP 503');
  expect(seen).toHaveLength(6);
});

test('a dropped connection is made again', async () => {
  let count = 0;
  const answer = JSON.stringify({ choices: [{ message: { content: '- はい' } }] });
  const url = await loopback((_, response) => (count++ ? response.end(answer) : response.destroy()));
  expect(await listAsker({ url, model: 'mock' })('', '', 0)).toEqual(['はい']);
});
