import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FoldedText } from '@/lib/core/fold';
import { contextOf, sentences } from '@/lib/core/sentences';
import { Text } from '@/lib/core/text';
import { inline } from '@/tests/support/inline';

test('offsets count code points', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', '肺', '𠮷', '😀', '\n')), fc.nat(), (characters, at) => {
      const text = new Text(characters.join(''));
      const point = at % (characters.length + 1);
      expect(text.length).toBe(characters.length);
      expect(text.slice(point)).toBe(characters.slice(point).join(''));
      expect(text.toPoint(text.toUnit(point))).toBe(point);
    }),
  );
});

test('matching ignores width, case and kana, and gives the original offsets', () => {
  const folded = new FoldedText('𠮷 ｶﾞﾝ、がん、ＣＴ');
  expect(folded.find('ガン')).toEqual([
    { start: 2, end: 5 },
    { start: 6, end: 8 },
  ]);
  expect(folded.find('ct')).toEqual([{ start: 9, end: 11 }]);
});

test('a sentence ends neither in a number nor inside a span', () => {
  const { text, spans } = inline('径1.5cm。<D positive>S. aureus</> grew. 以上');
  expect(sentences(text, spans).map((extent) => text.of(extent))).toEqual(['径1.5cm。', 'S. aureus grew.', ' 以上']);
});

test("a span's context is its sentence", () => {
  const { text, spans } = inline('前回と比較。右に<D negative>胸水</>なし。以上。');
  expect(contextOf(text, spans[0]!)).toEqual({ before: '右に', text: '胸水', after: 'なし。' });
});
