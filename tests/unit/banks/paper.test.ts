import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cached } from '@/lib/normalize/paper/embedding-cache';
import { loadEncoder } from '@/lib/normalize/paper/encoder';
import { evaluate, readQueries, type Result } from '@/lib/normalize/paper/evaluate';
import { distances, entropy, scoreSets } from '@/lib/normalize/paper/measures';
import { byLanguageModel, byRanker, byRetrieval, byTagging } from '@/lib/normalize/paper/methods';
import { softLabel, withHardLabels } from '@/lib/normalize/paper/soft-labels';
import { bankStatistics } from '@/lib/normalize/paper/statistics';
import { byAngle, row, scratch } from './fixtures';

test('each of the ten nearest phrases gives 0.1 to its term', async () => {
  const rows = [...'AAABBBBBBCDD'].map((term, at) => ({ phrase: `p${at * 5}`, term }));
  const soft = await softLabel(rows, byAngle);
  expect(soft[0]!.labels).toEqual([
    { term: 'B', score: 0.6 },
    { term: 'A', score: 0.3 },
    { term: 'C', score: 0.1 },
  ]);
  expect(soft[11]!.labels.map(({ term }) => term).join('')).toBe('BDCA');
  expect(withHardLabels(soft).map(({ labels }) => labels)).toEqual(rows.map(({ term }) => [{ term, score: 1 }]));
});

const entries = [
  row('0', { A: 0.5, B: 0.2, C: 0.1 }),
  row('10', { C: 0.1, D: 0.1 }),
  row('20', { B: 0.6, E: 0.4 }),
  row('30', { F: 1 }, 'J18'),
  row('40', { C: 1 }),
  row('50', { A: 1 }),
  row('60', { G: 1 }),
];
const retrieval = byRetrieval(entries, byAngle);

test('retrieval counts entries, keeps scores from 0.2 and drops repeats', async () => {
  const [near, vague] = await retrieval(['1', '10'], { icd: 'R' });
  expect(near!.terms.map((terms) => terms.join(''))).toEqual(['AB', 'ABEC', 'ABECG']);
  expect(vague!.terms[0]).toEqual([]);
});

test('a targeted bank holds only the entries that give a target', async () => {
  const [answer] = await retrieval(['1'], { terms: ['C', 'F'] });
  expect(answer!.terms.slice(0, 2)).toEqual([['F'], ['F', 'C']]);
});

test('tag-then-match gives the nearest name for each finding', async () => {
  const method = byTagging([row('x', { t0: 1 }), row('y', { t90: 1 })], byAngle, (text) => text.match(/\d+/g) ?? []);
  const answers = await method(['80 and 5', 'nothing', '10 and 20'], {});
  expect(answers.map(({ terms }) => terms)).toEqual([[['t90', 't0']], [[]], [['t0']]]);
});

test('a targeted language model is given the terms, and held to them', async () => {
  const ask = vi.fn(() => Promise.resolve(['発熱', '咳', '発熱']));
  expect(await byLanguageModel(ask)(['熱い'], { terms: ['発熱', '頭痛'] })).toEqual([{ terms: [['発熱']] }]);
  expect(ask).toHaveBeenCalledWith(expect.any(String), expect.stringContaining('発熱、頭痛'), 0);
});

test('precision, recall and F1 are averaged over rows', () => {
  const scores = scoreSets([['a', 'x'], []], [['a'], ['b']]);
  expect(scores).toEqual({ accuracy: 0.5, precision: 0.25, recall: 0.5, f1: 1 / 3 });
});

test('distances from the gold distribution', () => {
  expect(distances(row('', { a: 0.2, b: 0.2 }).labels, ['a', 'b'])).toEqual({ cosine: 1, js: 0, kl: 0 });
  expect(distances(row('', { x: 1 }).labels, ['a'])).toEqual({ cosine: 0, js: 1, kl: Math.log(1e10) });
  expect(distances(row('', { a: 0.5, x: 0.5 }).labels, ['a'])).toEqual({
    cosine: expect.closeTo(Math.SQRT1_2) as number,
    js: expect.closeTo(0.5579, 4) as number,
    kl: Math.LN2,
  });
  expect(entropy(row('', Object.fromEntries([...'abcdefghij'].map((term) => [term, 0.1]))).labels)).toBeCloseTo(
    2.303,
    3,
  );
});

test('an evaluation covers each label column and setting, by symptom', async () => {
  const table = [
    ['text', 'strict', 'loose'],
    ['1', 'A', 'A'],
    ['21', 'C', 'C | E'],
    ['59', '', 'G'],
  ];
  const results: Result[] = [];
  for await (const result of evaluate(await readQueries(table, 'q'), { retrieval }, 'R')) results.push(result);
  expect(results.map(({ labels, setting, rows, scores }) => [labels, setting, rows, scores[0]!.accuracy])).toEqual([
    ['strict', 'untargeted', 2, 0.5],
    ['strict', 'targeted', 2, 1],
    ['loose', 'untargeted', 3, 1],
    ['loose', 'targeted', 3, 1],
  ]);
  expect(results[0]!.bySymptom).toEqual([
    { symptom: 'A', rows: 1, accuracy: 1 },
    { symptom: 'C', rows: 1, accuracy: 0 },
  ]);
  await expect(readQueries(table, 'q.tsv', ['other'])).rejects.toThrow(/q\.tsv.*"other"/);
});

test('our ranker gives one term at top 1', async () => {
  const bank = { name: 'b', rows: [row('頭が痛い', { 頭痛: 0.6, 疼痛: 0.4 }), row('熱がある', { 発熱: 1 })] };
  expect((await byRanker([bank])(['頭が痛い'], {}))[0]!.terms[0]).toEqual(['頭痛']);
});

test('statistics of variants, ambiguity, coverage and personas', () => {
  const statistics = bankStatistics([
    { ...row('痛いです。', { A: 0.5, B: 0.5 }, 'R51'), persona: 'general' },
    { ...row('いたい', { A: 1 }, 'R51'), persona: 'general' },
    row('x', { C: 1 }, 'J18.9'),
    row('unlinked', {}),
  ]);
  expect(statistics).toMatchObject({
    rows: 4,
    terms: 3,
    mostVariants: [{ term: 'A', hard: 2, soft: 2 }, { term: 'B', hard: 0, soft: 1 }, { term: 'C' }],
    entropy: { phrases: 3, mean: Math.LN2 / 3, histogram: [2, 0, 1, 0, 0, 0, 0, 0, 0, 0] },
    mostAmbiguous: [{ phrase: '痛いです。', entropy: Math.LN2 }],
    categories: [
      { category: 'J18', terms: 1, codes: 1 },
      { category: 'R51', terms: 2, codes: 1 },
    ],
    personas: [{ phrases: 2, polite: 0.5, length: { mean: 4, deviation: 1, quartiles: [3, 3.5, 4, 4.5, 5] } }],
  });
});

test('the embedding cache holds no text, and survives a torn write', async () => {
  const file = join(scratch(), 'vectors');
  const first = await cached(byAngle, { file })(['secret 10', '20']);
  appendFileSync(file, Buffer.alloc(40, 9));
  const embed = vi.fn(byAngle);
  await cached(embed, { file })(['30', '20', '30']);
  expect(await cached(embed, { file })(['secret 10', '20', '30'])).toEqual([...first, ...(await byAngle(['30']))]);
  expect(embed.mock.calls).toEqual([[['30']]]);
  expect(readFileSync(file).includes('secret')).toBe(false);
});

test('a missing encoder says how to get one', async () => {
  await expect(loadEncoder(scratch())).rejects.toThrow('shoken bank encoder');
});
