import { expect, test } from 'vitest';
import { correctionsOf, differencesOf } from '@/lib/core/differences';
import { inline } from '@/tests/support/inline';

const spansOf = (source: string) => inline(source).spans;

test.each([
  [['<D positive>右肺結節</>', '右肺結節'], ['presence']],
  [['<D positive>右肺結節</>', '右肺<D positive>結節</>'], ['extent']],
  [['<D positive>結節</>', '<F>結節</>'], ['tag']],
  [['<D positive>結節</>', '<D negative>結節</>'], ['attribute']],
  [
    ['<D positive>右肺結節</>', '<A>右肺</><D positive>結節</>'],
    ['extent', 'tag'],
  ],
  [
    ['結節', '<D positive>結節</>', '<D general>結節</>'],
    ['presence', 'attribute'],
  ],
])('%j differ in %j', (sides, expected) => {
  expect(differencesOf(sides.map(spansOf))).toEqual(expected);
});

test('concepts differ only where both sides chose', () => {
  const [bare] = spansOf('<D positive>結節</>');
  const linked = { ...bare!, concepts: [{ term: '肺結節' }] };
  expect(differencesOf([[linked], [{ ...bare!, noneFits: true }]])).toEqual(['concept']);
  expect(differencesOf([[linked], [bare!]])).toEqual([]);
});

test('corrections are the net effect of the steps', () => {
  const [site, disease] = spansOf('<A>右肺</>に<D positive>結節</>なし');
  const as = (certainty: string) => ({ ...disease!, attributes: { certainty } });
  const corrections = correctionsOf([
    { remove: [site!], add: [] },
    { remove: [disease!], add: [as('general')] },
    { remove: [as('general')], add: [as('negative')] },
    { remove: [], add: [site!] },
  ]);
  expect(corrections).toEqual([{ start: 3, end: 5, before: [disease], after: [as('negative')] }]);
});
