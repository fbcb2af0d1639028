import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { TaggedDocument } from '@/lib/core/document';
import { splitter } from '@/lib/formats/splits';
import { tokensOf } from '@/lib/formats/tokens';
import { tagged, write } from './support';

const conll = async (source: string, options = {}) =>
  (await write([tagged(source)], { format: 'conll', ...options })).main
    .replaceAll('\t', '/')
    .replaceAll('\n', ' ')
    .trimEnd();

it.each([
  ['<A>右肺</><A>葛󠄀</>　に', {}, '右/B-A 肺/I-A 葛󠄀/B-A に/O'],
  [
    '<T-key>HbA1c</><T-val>7.2</>%, no <D negative>chest pain</>.',
    {},
    'HbA1c/B-T-key 7.2/B-T-val %/O ,/O no/O chest/B-D pain/I-D ./O',
  ],
  ['<D negative>肺炎</>は否定', { tokens: 'word', attributes: true }, '肺炎/B-D_negative は/O 否定/O'],
  ['<A>ab</>', { tokens: 'char' }, 'a/B-A b/I-A'],
  ['<F>a. b\nc</>. d', {}, 'a/B-F ./I-F b/I-F c/I-F ./O  d/O'],
])('labels %j', async (source, options, wanted) => {
  expect(await conll(source, options)).toBe(wanted);
});

it('tokens hold all but the white space', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...'肺がんa1.　 \x1f\u200d\u3099ｶﾞ'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, fc.constantFrom('char', 'word'), (words, unit) => {
      expect(tokensOf(words, unit).join('')).toBe(words.replace(/[\s\p{Cc}]/gu, ''));
    }),
    { numRuns: 1000 },
  );
});

it('leaves out and counts sentences that nobody decided', async () => {
  const documents = [tagged('<P>ＬＮ</>あり。<D>咳</>。"<D positive>痰</>')];
  const plain = await write(documents, { format: 'huggingface' });
  expect([plain.main.trim().split('\n').length, plain.lost]).toEqual([2, { 'pending-sentences': 1, values: 1 }]);
  const { main, lost, files } = await write(documents, {
    format: 'huggingface',
    attributes: true,
    card: '## Agreement',
  });
  expect(JSON.parse(main)).toEqual({
    document_id: '1',
    start: 7,
    text: '"痰',
    tokens: ['"', '痰'],
    ner_tags: ['O', 'B-D_positive'],
  });
  expect(lost).toEqual({ 'pending-sentences': 1, 'unfinished-sentences': 1 });
  expect(files['README.md']).toMatch(
    /path: train.jsonl[^]*\| D_positive \| 1 \|[^]*Pending span \(1\)[^]*## Agreement\n$/,
  );
});

const SHARES = { train: 80, validation: 10, test: 10 };
const plain = (text: string, group?: string): TaggedDocument => ({ id: '1', text, group, spans: [] });

it('splits by the shares and the seed, whatever else is in the corpus', () => {
  const documents = Array.from({ length: 3000 }, (_, n) => plain(`${n}`, n % 2 ? `g${n % 999}` : undefined));
  const sides = documents.map(splitter(SHARES));
  expect(sides.filter((side) => side === 'train').length / 3000).toBeCloseTo(0.8, 1);
  expect(sides.filter((side) => side === 'test').length / 3000).toBeCloseTo(0.1, 1);
  expect(documents.slice(1500).reverse().map(splitter(SHARES))).toEqual(sides.slice(1500).reverse());
  expect(documents.map(splitter({ ...SHARES, seed: 1 }))).not.toEqual(sides);
});

it('never has a group or a text on two sides, and counts what it leaves out', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(9), fc.option(fc.nat(9))), { size: 'medium' }), async (pairs) => {
      const documents = pairs.map(([text, group]) => plain(`t${text}`, group === null ? undefined : `g${group}`));
      const written = await write(documents, { format: 'jsonl', split: { train: 1, validation: 1, test: 1 } });
      const keys = Object.values(written.files).flatMap((content) => [...new Set(content.match(/"[tg]\d"/g))]);
      expect(new Set(keys).size).toBe(keys.length);
      expect(written.documents + (written.lost['repeated-text'] ?? 0)).toBe(documents.length);
    }),
  ));
