import { expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { advise } from '@/lib/core/advice';
import type { Extent } from '@/lib/core/text';
import { inline } from '@/tests/support/inline';

function advice(source: string, within?: Extent) {
  const { text, spans } = inline(source);
  return advise(lungGuideline, text, spans, within).map(({ kind, span }) => `${kind} ${text.of(span)}`);
}

test('a value needs its partner in the same sentence', () => {
  expect(advice('𠮷<T-key>CRP</> <T-val>0.3</>。<T-val>5.1</>と<M-val>5mg</>。')).toEqual([
    'no-partner 5.1',
    'no-partner 5mg',
  ]);
});

test('a certainty that contradicts its predicate is named, without quoting the text', () => {
  const { text, spans } = inline('<D positive>胸水</>は認めません。');
  expect(advise(lungGuideline, text, spans)).toMatchObject([
    { kind: 'contradicts-predicate', message: { en: 'Certainty is positive, but the predicate reads as negative.' } },
  ]);
});

test('a guess, a missing value and a state draw no advice', () => {
  expect(advice('<D general>肺癌</>。<D>胸水</>なし。<R executed>手術</>は中止。')).toEqual([]);
});

test('`within` narrows the advice but not the context', () => {
  const source = '<D positive>咳</>なし。<D positive>痰</>なし。<T-key>CRP</> <T-val>1</>';
  expect(advice(source, { start: 4, end: 5 })).toEqual(['contradicts-predicate 痰']);
  expect(advice(source, { start: 12, end: 13 })).toEqual([]);
});
