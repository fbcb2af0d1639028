import { expect, test } from 'vitest';
import { mergeAnnotations } from '@/lib/core/merge';
import { inline, showInline } from '@/tests/support/inline';

/** `decided` marks the decided extents, under any tag. */
function merge(sides: string[], final = '', decided = '') {
  const { text } = inline(sides[0]!);
  const merged = mergeAnnotations(
    sides.map((side) => inline(side).spans),
    inline(final).spans,
    inline(decided).spans,
  );
  expect(new Set(merged.spans.map(({ id }) => id)).size).toBe(merged.spans.length);
  return [showInline(text, merged.spans), ...merged.disputes.map((dispute) => text.of(dispute))];
}

test('what all agree on is taken, and the rest is disputed', () => {
  expect(merge(['<A>右肺</>に<D positive>結節</>、<F>小</>', '<A>右肺</>に<D suspicious>結節</>、小'])).toEqual([
    '<A>右肺</>に結節、小',
    '結節',
    '小',
  ]);
});

test('a decision stands, also where it says "no span here"', () => {
  expect(merge(['<A>右肺</>に<F>結節</>'], '右肺に<D positive>結節</>', '<P>右肺</>に<P>結節</>')).toEqual([
    '右肺に<D positive>結節</>',
  ]);
});

test('a span that reaches out of a decision is disputed again', () => {
  expect(merge(['<D positive>肺結節</>'], '肺<D positive>結節</>', '肺<P>結節</>')).toEqual([
    '肺<D positive>結節</>',
    '肺結節',
  ]);
});

test('a missing concept is no disagreement, and a different one is', () => {
  const side = (...terms: string[]) => [
    { ...inline('<D positive>熱</>').spans[0]!, concepts: terms.map((term) => ({ term })) },
  ];
  expect(mergeAnnotations([side(), side('発熱')]).spans[0]?.concepts).toEqual([{ term: '発熱' }]);
  expect(mergeAnnotations([side('微熱'), side('発熱')]).disputes).toHaveLength(1);
});
