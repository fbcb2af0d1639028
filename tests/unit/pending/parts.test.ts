import { describe, expect, it } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { copyParts, moveEdge, partsLike, splitPart } from '@/lib/client/pending/parts';
import { shifted, type Occurrence } from '@/lib/core/rulings';
import type { Part } from '@/lib/server/pending/schemas';
import { inline } from '../../support/inline';

/** An occurrence far into its document, whose excerpt is `source`. */
function setting(source: string) {
  const from = 500;
  const { text, spans } = inline(source);
  const occurrence: Occurrence = {
    ...shifted(spans[0]!, from),
    documentId: 1,
    annotationId: 'a',
    externalId: 'd',
    term: '',
    excerpt: text.value,
    from,
  };
  const whole: Part[] = [{ start: occurrence.start, end: occurrence.end }];
  const words = (parts?: Part[]) => parts?.map((part) => text.of(shifted(part, -from)));
  return { occurrence, whole, words };
}

describe('splitting an occurrence', () => {
  it.each([
    ['<P>下痢・食欲不振</>あり', ['下痢', '食欲不振']],
    ['𠮷<P>𠮷 nodule</>', ['𠮷', 'nodule']],
    ['<P>PS1</>', ['PS', '1']],
    ['<P>GGN</>', ['G', 'GN']],
    ['<P>癌</>', ['癌']],
  ])('cuts %s', (source, expected) => {
    const { occurrence, whole, words } = setting(source);
    expect(words(splitPart(lungGuideline, occurrence, whole, 0))).toEqual(expected);
  });

  it('makes a part of what shortening left over, without its particle', () => {
    const { occurrence, whole, words } = setting('<P>肺の影</>');
    const shorter = [0, 1].reduce((parts) => moveEdge(occurrence, parts, 0, 'end', -1), whole);
    expect(words(splitPart(lungGuideline, occurrence, shorter, 0))).toEqual(['肺', '影']);
  });

  it('follows an earlier ruling only where the words are spelt alike', () => {
    const pieces = [
      { text: 'PS', tag: 'T-key' },
      { text: '1', tag: 'T-val' },
    ];
    const { occurrence, words } = setting('1 <P>PS 1</>');
    expect(words(partsLike(occurrence, pieces))).toEqual(['PS', '1']);
    expect(partsLike(setting('<P>ＰＳ１</>').occurrence, pieces)).toBeUndefined();
  });
});

describe('moving an edge', () => {
  it('carries over to another occurrence only where the same words stand', () => {
    const { occurrence, whole } = setting('<P>線維</>症あり');
    const longer = moveEdge(occurrence, whole, 0, 'end', 1);
    const alike = setting('肺の<P>線維</>症');
    expect(alike.words(copyParts(occurrence, longer, alike.occurrence))).toEqual(['線維症']);
    expect(copyParts(occurrence, longer, setting('<P>線維</>化').occurrence)).toBeUndefined();
  });

  it('steps over a whole grapheme, and stops at the end of the text', () => {
    const { occurrence, whole, words } = setting('<P>ア</>ｶﾞ');
    const longer = moveEdge(occurrence, whole, 0, 'end', 1);
    expect(words(longer)).toEqual(['アｶﾞ']);
    expect(moveEdge(occurrence, longer, 0, 'end', 1)).toBe(longer);
    expect(moveEdge(occurrence, whole, 0, 'start', -1)).toBe(whole);
  });

  it('moves a shared edge for both parts, and empties neither', () => {
    const { occurrence, whole, words } = setting('<P>PS1</>');
    const parts = splitPart(lungGuideline, occurrence, whole, 0);
    expect(words(moveEdge(occurrence, parts, 1, 'start', -1))).toEqual(['P', 'S1']);
    expect(moveEdge(occurrence, parts, 0, 'end', 1)).toBe(parts);
  });
});
