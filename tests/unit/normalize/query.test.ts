import { expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { queryOf } from '@/lib/normalize/query';
import { inline } from '../../support/inline';

function ask(source: string, correction?: string) {
  const { text, spans } = inline(source);
  const span = spans.find(({ tag }) => tag === 'D') ?? spans[0]!;
  if (correction) span.attributes.correction = correction;
  return queryOf(lungGuideline, text, spans, span);
}

test.each([
  ['<A>肝</>は正常で、𠮷<A>右副腎</>に<D positive>腫大</>、<A>脾</>も正常', { text: '腫大', site: '右副腎' }],
  ['<A>肝</>の下に<D positive>腫大</>した<A>右副腎</>', { text: '腫大', site: '右副腎' }],
  ['<D positive>swelling</> of the <A>adrenal</>', { text: 'swelling', site: 'adrenal' }],
  ['<A>肝</>は正常。副腎に<D positive>腫大</>', { text: '腫大', before: '副腎に' }],
  ['<D>cT2aN1M0</>', undefined],
  ['<A>肝</>', undefined],
])('%s', (source, query) => expect(ask(source)).toEqual(query));

test('a correction is read in place of the typo', () => {
  expect(ask('<D positive>背炎</>', '肺炎')).toEqual({ text: '肺炎' });
});
