import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { placeSpan } from '@/lib/core/place';
import { resolveOverlaps } from '@/lib/core/resolve-overlaps';
import { blocksSaving, checkSpans } from '@/lib/core/rules';
import { stepSchema } from '@/lib/core/span-schema';
import type { Span } from '@/lib/core/spans';
import { applyStep, invertStep, type Step } from '@/lib/core/steps';
import { Text } from '@/lib/core/text';
import { inline, showInline } from '@/tests/support/inline';

/** Draws the span of `drawn` on `before`. Also checks that the step survives JSON, and that its inverse undoes it. */
function draw(before: string, drawn: string, options?: { keepWhole: boolean }): string {
  const { text, spans } = inline(before);
  const placement = placeSpan(guideline, text, spans, { ...inline(drawn).spans[0]!, id: 'new' }, options);
  if (placement.outcome === 'refused') return placement.rule;
  const step = stepSchema.parse(JSON.parse(JSON.stringify(placement.step)));
  const after = applyStep(guideline, text, spans, step);
  expect(applyStep(guideline, text, after, invertStep(step))).toEqual(spans);
  return showInline(text, after);
}

describe('in the editor', () => {
  test.each([
    ['loses stray spaces', '右肺に 結節 あり', '右肺に<D positive> 結節 </>あり', '右肺に <D positive>結節</> あり'],
    ['relabels the same extent', '<F>結節</>', '<D negative>結節</>', '<D negative>結節</>'],
    ['P replaces what it covers', '<A>肺門</><D positive>腫大</>', '<P>肺門腫大</>', '<P>肺門腫大</>'],
    [
      'a priority span cuts an old one',
      '<CC executed>62歳で禁煙</>',
      '<TIMEX3 AGE>62歳</>で禁煙',
      '<TIMEX3 AGE>62歳</>で<CC executed>禁煙</>',
    ],
    [
      'a priority span cuts a new one',
      '右肺の<D positive>結節</>の内部',
      '<A>右肺の結節の内部</>',
      '<A>右肺</>の<D positive>結節</>の<A>内部</>',
    ],
    ['a new span with nothing left is refused', '<D positive>右肺癌</>', '<A>右肺</>癌', 'no-nesting'],
    [
      'the longer of equals replaces',
      '間質性<D positive>肺炎</>',
      '<D positive>間質性肺炎</>',
      '<D positive>間質性肺炎</>',
    ],
    ['equals that cross are refused', '<A>右肺</>上葉', '右<A>肺上葉</>', 'no-nesting'],
    ['a TNM stage takes no certainty', 'cT2aN1M0', '<D positive>cT2aN1M0</>', '<D>cT2aN1M0</>'],
    [
      'a grapheme is never split',
      '葛\u{E0100}根湯',
      '葛<M-key executed>\u{E0100}根湯</>',
      '<M-key executed>葛\u{E0100}根湯</>',
    ],
    ['white space alone is refused', 'a b', 'a<A> </>b', 'bad-extent'],
  ])('%s', (_, before, drawn, after) => expect(draw(before, drawn)).toBe(after));

  test('one more key keeps a technical term whole', () => {
    expect(draw('気管支<D positive>閉塞</>術', '<R executed>気管支閉塞術</>', { keepWhole: true })).toBe(
      '<R executed>気管支閉塞術</>',
    );
  });
});

describe('in a file', () => {
  test.each([
    ['<D positive><A>右肺</>癌</>', '<D positive>右肺癌</>'],
    ['<A>右肺の<D positive>結節</></>', '<A>右肺</>の<D positive>結節</>'],
    ['<A>右<F>肺</>上葉</>', '<A>右肺上葉</>'],
  ])('%s', (source, repaired) => {
    const { text, spans } = inline(source);
    expect(showInline(text, resolveOverlaps(guideline, text, spans).spans)).toBe(repaired);
  });
});

test.each([
  ['<D>肺炎</>', ['required-attribute']],
  ['<D maybe>肺炎</>', ['attribute-value']],
  ['<A executed>肺</>', ['attribute-value']],
  ['<D positive>cT2aN1M0</>', ['tnm-certainty']],
  ['<D>N3相当</>、<D positive>ＮＯＭＯ</>、<T-key>CRP</>', []],
  ['<D>T2高信号</>', ['required-attribute']],
  ['<T>CT</>', ['unknown-tag']],
  ['<A>右<F>肺</></>', ['no-nesting']],
])('the rules find in %s: %j', (source, rules) => {
  const { text, spans } = inline(source);
  expect(checkSpans(guideline, text, spans).map(({ rule }) => rule)).toEqual(rules);
});

describe('for any spans', () => {
  const text = new Text('62歳で𠮷田の右肺に cT1N0M0 の結節、ｶﾞｰｾﾞ👨‍👩‍👧 at rest');
  const drawing = fc.record({
    start: fc.nat(text.length - 1),
    length: fc.integer({ min: 1, max: 12 }),
    tag: fc.constantFrom(...guideline.tags.map(({ name }) => name)),
    keepWhole: fc.boolean(),
  });
  const spanOf = ({ start, length, tag }: { start: number; length: number; tag: string }, index: number): Span => {
    const attribute = guideline.attributeOf(tag);
    const attributes = attribute ? { [attribute.name]: attribute.values[0]!.name } : {};
    return { id: `s${index}`, start, end: Math.min(text.length, start + length), tag, attributes, origin: 'drawn' };
  };

  test('steps leave valid spans, and undoing them restores each earlier state', () => {
    fc.assert(
      fc.property(fc.array(drawing, { minLength: 5, maxLength: 30 }), (drawings) => {
        const history: { spans: Span[]; step: Step }[] = [];
        let spans: Span[] = [];
        drawings.forEach((drawn, index) => {
          const placement = placeSpan(guideline, text, spans, spanOf(drawn, index), drawn);
          if (placement.outcome === 'refused') return;
          history.unshift({ spans, step: placement.step });
          spans = applyStep(guideline, text, spans, placement.step);
          expect(checkSpans(guideline, text, spans).filter(blocksSaving)).toEqual([]);
        });
        for (const earlier of history) {
          spans = applyStep(guideline, text, spans, invertStep(earlier.step));
          expect(spans).toEqual(earlier.spans);
        }
      }),
      { numRuns: 300 },
    );
  });

  test('a repair leaves no overlap, and accounts for every span', () => {
    fc.assert(
      fc.property(fc.array(drawing), (drawings) => {
        const marks = drawings.map(spanOf);
        const { spans, repairs } = resolveOverlaps(guideline, text, marks);
        expect(checkSpans(guideline, text, spans).filter(({ rule }) => rule === 'no-nesting')).toEqual([]);
        expect(marks.filter((mark) => spans.includes(mark)).length + repairs.length).toBe(marks.length);
      }),
    );
  });
});
