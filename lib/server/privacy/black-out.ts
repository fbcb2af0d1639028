import { FoldedText } from '@/lib/core/fold';
import { clusters, CORRECTION, overlapping, type Mark } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';

/** What is masked in one document: sorted extents that do not overlap, and the words that were chosen. */
export interface Masking {
  extents: readonly Extent[];
  words: readonly string[];
}

/** One sign for each code point, so that no offset moves. Line breaks stay. */
export function blackOut(text: Text, extents: readonly Extent[]): string {
  const apart = clusters(extents);
  const pieces = apart.map(
    (extent, index) => text.slice(apart[index - 1]?.end ?? 0, extent.start) + text.of(extent).replace(/./gu, '■'),
  );
  return pieces.join('') + text.slice(apart.at(-1)?.end ?? 0);
}

export function occurrences(within: string, words: readonly string[]): Extent[] {
  const folded = new FoldedText(within);
  return words.flatMap((word) => folded.find(word));
}

/** Masks `words` in every string and number of a JSON value. A number that held one becomes a string. */
export function hideWords<T>(value: T, words: readonly string[]): T {
  return JSON.parse(JSON.stringify(value), (_, part: unknown) => {
    if (typeof part !== 'string' && typeof part !== 'number') return part;
    const found = occurrences(`${part}`, words);
    return found.length ? blackOut(new Text(`${part}`), found) : part;
  }) as T;
}

/** A correction spells out the words that it stands on, so it goes when they are masked. Any other only loses the words. */
export function maskCorrection<M extends Mark>(mark: M, { extents, words }: Masking): M {
  const { [CORRECTION]: correction, ...others } = mark.attributes;
  if (!correction) return mark;
  const gone = overlapping(extents, mark).length > 0;
  return { ...mark, attributes: gone ? others : { ...mark.attributes, [CORRECTION]: hideWords(correction, words) } };
}
