import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { termKey } from '@/lib/core/fold';
import { readCode } from '@/lib/normalize/bank';
import { loadStarterBank } from '@/lib/normalize/starter';

const lines = (file: string) =>
  readFileSync(`guidelines/lung-2020/bank/${file}`, 'utf8')
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split('\t'));
const terms = lines('terms.tsv');
const phrases = lines('phrases.tsv');
const spoken = new Set(phrases.map(([term]) => term));

test('every term is unique, and has an English name, two explanations and a well-formed code or none', () => {
  expect(new Set(terms.map(([term]) => termKey(term!))).size).toBe(terms.length);
  expect(terms.filter((cells) => cells.length !== 6 || cells.slice(2, 5).includes(''))).toEqual([]);
  expect(terms.filter(([, code]) => code && readCode(code) !== code)).toEqual([]);
});

test('250 or more chapter R terms have three distinct phrases for each of three personas', () => {
  const personas = ['child', 'elderly', 'general'].flatMap((persona) => [persona, persona, persona]);
  for (const term of spoken) {
    const said = phrases.filter(([other]) => other === term);
    expect(said.map(([, persona]) => persona).sort(), term).toEqual(personas);
  }
  expect(new Set(phrases.map(([, , phrase]) => phrase)).size).toBe(phrases.length);
  expect(terms.filter(([term]) => spoken.has(term))).toHaveLength(spoken.size);
  expect(terms.filter(([term, code]) => spoken.has(term) && code!.startsWith('R')).length).toBeGreaterThanOrEqual(250);
});

test('300 or more clinical terms come with variants and abbreviations', () => {
  const clinical = terms.filter(([term, , , , , variants]) => !spoken.has(term) && variants);
  expect(clinical.length).toBeGreaterThanOrEqual(300);
  const termOf = (short: string) => clinical.find((cells) => cells[5]!.split('|').includes(short))?.[0];
  expect(['IPF', 'GGN', 'LK'].map(termOf)).toEqual(['特発性肺線維症', 'すりガラス結節', '肺癌']);
});

test('every phrase has soft labels that sum to 1 and include the term it was written for', () => {
  const bank = loadStarterBank();
  const rows = bank.rows.filter(({ persona }) => persona);
  expect(rows).toHaveLength(phrases.length);
  for (const { phrase, labels, writtenFor } of rows) {
    expect(
      labels.map(({ term }) => term),
      phrase,
    ).toContain(writtenFor?.term);
    expect(labels.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1);
    expect(labels.filter(({ term }) => !spoken.has(term))).toEqual([]);
  }
  expect(bank.name).toContain('model-written');
});
