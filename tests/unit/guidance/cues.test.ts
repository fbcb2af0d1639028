import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { CUE_REACH, HEADING_REACH, proposeValue } from '@/lib/core/cues';
import { Guideline } from '@/lib/core/guideline';
import { guidelineSchema } from '@/lib/core/guideline-schema';
import { inline } from '@/tests/support/inline';

/** Each span that has a value, as `value` or `value:cue`. */
function proposals(source: string, { alone = false, guideline = lungGuideline } = {}) {
  const { text, spans } = inline(source);
  return spans.flatMap((span) => {
    const proposal = proposeValue(guideline, text, { ...span, attributes: {} }, alone ? [] : spans);
    return proposal ? [proposal.value + (proposal.cue ? `:${text.of(proposal.cue)}` : '')] : [];
  });
}

describe('the value and its predicate', () => {
  test.each([
    ['<D>胸水</>は認めない。', 'negative:認めない'],
    ['<D>陰影</>は<C>消失</>した。', 'negative:消失'],
    ['<D>陰影</>は消失していない。', 'positive:消失していない'],
    ['<D>転移</>は否定できない。', 'suspicious:否定できない'],
    ['<D>転移</>は否定的です。', 'negative:否定的'],
    ['<D>肺炎</>の疑い。', 'suspicious:疑い'],
    ['<D>結核</>が鑑別に挙がります。', 'suspicious:鑑別'],
    ['<D>胸水</>や<D>心嚢液</>は認めません。', 'negative:認めません', 'negative:認めません'],
    ['<D>肺癌</>と考えます。', 'positive:と考えます'],
    ['<D>肺癌</>として矛盾しない。', 'positive:矛盾しない'],
    ['<D>感染</>に注意。', 'general:に注意'],
    ['<D>咽頭癌</><TIMEX3>術後</>。', 'negative:術後', 'CC'],
    ['<D>結節</>は<C>著変なし</>。', 'positive:著変なし'],
    ['<D>転移</>を疑う<D>結節</>は認めません。', 'negative:を疑う結節は認めません', 'negative:認めません'],
    ['<D>肺癌</>を疑う<D>結節</>を認めます。', 'suspicious:疑う', 'positive:認めます'],
    ['<D>結節</>を認めます。胸水なし。', 'positive:認めます'],
    ['𠮷👩‍⚕️ｶﾞ<D>咳</>（－）', 'negative:（－）'],
    ['No <D>effusion</>, <D>edema</> or <D>mass</> is seen.', 'negative:No', 'negative:No', 'negative:No'],
    ['<D>Metastasis</> cannot be ruled out.', 'suspicious:cannot be ruled out'],
    ['No <D>fever</>, but <D>cough</> persists.', 'negative:No', 'positive:persists'],
    ['No change in the <D>nodule</>.', 'positive:No change in'],
    ['A <D>nodule</> suspicious for <D>cancer</>.', 'positive', 'suspicious:suspicious for'],
    ['<T-test>CT</>は施行したが<R>手術</>は行わず。', 'executed:施行した', 'negated:行わず'],
    ['<M-key>オフェブ</>を開始したが、下痢のため中止。', 'negated:中止'],
    ['<M-key>オフェブ</>を休薬していたが、再開予定。', 'scheduled:再開予定'],
    ['<M-key>オフェブ</>を中止し、<M-key>ピレスパ</>を開始した。', 'negated:中止', 'executed:開始した'],
    ['We stopped <M-key>aspirin</>, but it was resumed.', 'executed:was resumed'],
    ['Ｏ）<T-test>CT</>\nＰ）\n<T-test>PET</>\n<R>酸素</>継続', 'executed', 'scheduled:Ｐ）', 'executed:継続'],
    ['P) <R>放射線治療</>開始\nS) <R>リハビリ</>開始', 'scheduled:P)', 'executed:開始'],
  ])('%s', (source, ...expected) => {
    expect(proposals(source)).toEqual(expected);
  });
});

test.each([
  ['DATE', ['2027年3月', '前回', '3か月後', '３／１４', '2 years ago', 'last week']],
  ['TIME', ['午後3時', '今朝', '14:30', 'this morning']],
  ['DURATION', ['40年間', '3時間', '2週', '10 days']],
  ['SET', ['1日3回', '毎朝', 'twice daily']],
  ['AGE', ['59歳', '60代', '48-year-old']],
  ['CC', ['術後3日目', '入院時', 'after surgery', 'postoperatively']],
  ['MISC', ['以前', 'recently']],
])('time expressions of type %s', (type, words) => {
  expect(words.map((word) => proposals(`<TIMEX3>${word}</>`)[0])).toEqual(words.map(() => type));
});

test('works before the rest of the sentence is tagged', () => {
  const alone = (source: string) => proposals(source, { alone: true })[0];
  expect(alone('<D>胸水</>や心嚢液は認めません。')).toBe('negative:認めません');
  expect(alone('<D>結節</>は肺癌を疑います。')).toMatch(/^positive/);
  expect(alone('<M-key>オフェブ</>を中止し、ピレスパを開始した。')).toBe('negated:中止');
});

test('words inside another span are not cues', () => {
  expect(proposals('<D>咳</>と<D>意識消失</>があります。')).toEqual(['positive:あります', 'positive:あります']);
});

test('proposes nothing for a TNM stage, a tag without an attribute, or a guideline without cues', () => {
  expect(proposals('<A>肺</>は<D>cT2aN1M0</>を疑います。')).toEqual([]);
  expect(proposals('<D>咳</>なし', { guideline: new Guideline({ ...lungGuideline.data, cues: undefined }) })).toEqual(
    [],
  );
});

test('follows another guideline’s cues, even a pattern that matches nothing at all', () => {
  const cues = [{ value: 'negative', where: 'before', patterns: ['kein', 'x*'] }];
  const attributes = [{ attribute: 'certainty', fallback: 'general', cues }];
  const guideline = new Guideline(guidelineSchema.parse({ ...lungGuideline.data, cues: { attributes } }));
  expect(proposals('𠮷 Kein <D>Fieber</>. No <D>cough</>.', { guideline })).toEqual(['negative:Kein', 'general']);
});

test('reads only a bounded window', () => {
  expect(proposals(`<D>咳</>${'あ'.repeat(CUE_REACH)}なし`)).toEqual(['positive']);
  expect(proposals(`P) ${'あ'.repeat(HEADING_REACH)}<R>手術</>`)).toEqual(['executed']);
  expect(proposals(`(BNP)${'あ'.repeat(HEADING_REACH - 2)}<R>手術</>`)).toEqual(['executed']);
});

test('any proposal is a value of the tag, with a cue outside the span', () => {
  const piece = fc.constantFrom(
    'なし',
    '疑い',
    '中止',
    '予定',
    'no ',
    '。',
    '\nP) ',
    '𠮷',
    'や',
    '<D>咳</>',
    '<M-key>薬</>',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const { text, spans } = inline(pieces.join(''));
      for (const span of spans) {
        const { value, cue } = proposeValue(lungGuideline, text, span, spans)!;
        expect(lungGuideline.readValue(span.tag, value)).toBe(value);
        if (!cue) continue;
        expect(text.of(cue)).toMatch(/なし|疑い|中止|予定|no|P\)/);
        expect(cue.end <= span.start || cue.start >= span.end).toBe(true);
      }
    }),
  );
});
