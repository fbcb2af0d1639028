import { expect, test } from 'vitest';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import { findMistakes, rankFindings } from '@/lib/tagger/consistency';
import { Census } from '@/lib/tagger/consistency-census';
import { inline } from '@/tests/support/inline';

/** The findings in `odd`, among five copies of `usual`, as their kind and the words and tags proposed. */
function judge(usual: string, odd: string): string[] {
  const documents = [odd, ...Array<string>(5).fill(usual)].map(inline);
  const census = new Census();
  for (const pass of ['learn', 'count'] as const) for (const { text, spans } of documents) census[pass](text, spans);
  const { text, spans } = documents[0]!;
  return findMistakes(guideline, census, text, spans).map(({ kind, proposal }) =>
    [kind, ...proposal.map((mark) => `${text.of(mark)}/${mark.tag}`)].join(' '),
  );
}

test.each([
  ['another tag', '<A>右肺</>に', '𠮷<F>右肺</>に', ['tag 右肺/A']],
  ['another width', '<T-test executed>CT</>で', 'ｃｔで', ['missed ｃｔ/T-test']],
  ['a short span', '<A>右肺上葉</>に', '右<A>肺上葉</>に', ['edges 右肺上葉/A']],
  ['a long span', '<A>右肺</>に影', '<A>右肺に</>影', ['edges 右肺/A']],
  ['two spans as one', '<A>右肺</><F>円形</>', '<A>右肺円形</>', ['edges 右肺/A 円形/F']],
  ['a word that nobody else tags', '所見あり', '<F>所見</>あり', ['spurious']],
  ['a value against its predicate', '', '<D positive>胸水</>は認めない。', ['value 胸水/D']],
  ['a term inside a longer span', '<A>肺</>に', '<D positive>肺炎</>', []],
  ['a term inside a longer word', 'the <A>rib</>', 'described', []],
  ['a Pending span', '<A>右肺</>に', `<${guideline.pendingTag}>右肺</>に`, []],
])('%s', (_, usual, odd, expected) => {
  expect(judge(usual, odd)).toEqual(expected);
});

test('of two equally sure objections, that to the less plausible span ranks first', () => {
  const { text, spans } = inline('<F>右肺</>と<F>左肺</>');
  const objections = [0.05, 0.0001].map((plausibility, index) => {
    const span = spans[index]!;
    return { spans: [span], proposal: [{ ...span, tag: 'A' }], confidence: 0.9, plausibility };
  });
  const [first] = rankFindings(findMistakes(guideline, new Census(), text, spans, objections), 2);
  expect(text.of(first!)).toBe('左肺');
});
