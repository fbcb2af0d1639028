import type { FoldedText } from '@/lib/core/fold';
import { byPosition, overlapping, sameExtent, type Mark, type Span } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';

/** A mark that waits for a decision: the tagger's suggestion, or another occurrence of a term just tagged. */
export interface Offer extends Mark {
  id: string;
  offer: 'suggestion' | 'occurrence';
}

export type Item = Span | Offer;
export const isOffer = (item: Item): item is Offer => 'offer' in item;

const MAX_OCCURRENCES = 200;
/** Occurrences stay on offer for this many of the latest terms. */
const MAX_TERMS = 30;
const ALPHANUMERIC = /[\p{Script=Latin}\p{N}]/u;

/** The other places where the words of `extent` stand, leaving out the `CT` of `effect` and the `肺` of `肺炎`. */
export function otherOccurrences(text: Text, folded: FoldedText, extent: Extent): Extent[] {
  const inWord = (point: number) =>
    [text.slice(point - 1, point), text.slice(point, point + 1)].every((c) => ALPHANUMERIC.test(c));
  const all = folded.find(text.of(extent));
  // Those ahead come first, since the annotator reads on.
  return [...all.filter(({ start }) => start >= extent.end), ...all.filter(({ end }) => end <= extent.start)]
    .slice(0, MAX_OCCURRENCES)
    .filter((found) => !inWord(found.start) && !inWord(found.end))
    .filter((found) => found.end - found.start > 1 || sameExtent(found, text.segmentAt(found.start, 'word')));
}

const offerOf = (offer: Offer['offer'], { start, end, tag, attributes }: Mark): Offer => ({
  id: `${offer}:${start}-${end}`,
  offer,
  start,
  end,
  tag,
  attributes,
});

/** What is on offer. An offer shows only where no span stands, so drawing replaces it and undo brings it back. */
export class Offers {
  #suggestions: Offer[] = [];
  #terms: { source: Span; offers: Offer[] }[] = [];
  readonly #rejected = new Set<string>();
  #cache?: { spans: readonly Span[]; all: Offer[]; suggestions: Offer[] };

  setSuggestions(marks: readonly Mark[]): void {
    this.#suggestions = marks.map((mark) => offerOf('suggestion', mark)).sort(byPosition);
    this.#cache = undefined;
  }

  /** Offers `extents` for as long as `source` keeps its tag and edges. Each gets its value from its own sentence. */
  addOccurrences(source: Span, extents: readonly Extent[]): Offer[] {
    const offers = extents.map((extent) => offerOf('occurrence', { ...extent, tag: source.tag, attributes: {} }));
    if (offers.length) this.#terms = [{ source, offers }, ...this.#terms].slice(0, MAX_TERMS);
    this.#cache = undefined;
    return offers;
  }

  /** The suggestions, not yet rejected, that `extent` hides. */
  suggestedAt(extent: Extent): Offer[] {
    return overlapping(this.#suggestions, extent).filter(({ id }) => !this.#rejected.has(id));
  }

  setRejected(offer: Offer, rejected: boolean): void {
    if (rejected) this.#rejected.add(offer.id);
    else this.#rejected.delete(offer.id);
    this.#cache = undefined;
  }

  /** The undecided offers among `spans`, sorted and apart from each other, and the suggestions among them. */
  open(spans: readonly Span[]): { all: Offer[]; suggestions: Offer[] } {
    if (this.#cache?.spans === spans) return this.#cache;
    const isOpen = (offer: Offer) => !this.#rejected.has(offer.id) && !overlapping(spans, offer).length;
    const suggestions = this.#suggestions.filter(isOpen);
    const occurrences = this.#terms
      .filter(({ source }) => overlapping(spans, source).some((s) => sameExtent(s, source) && s.tag === source.tag))
      .flatMap(({ offers }) => offers.filter((offer) => isOpen(offer) && !overlapping(suggestions, offer).length))
      .sort((a, b) => a.start - b.start || b.end - a.end);
    const apart: Offer[] = [];
    for (const offer of occurrences) if (offer.start >= (apart.at(-1)?.end ?? 0)) apart.push(offer);
    const all = apart.length ? suggestions.concat(apart).sort(byPosition) : suggestions;
    this.#cache = { spans, all, suggestions };
    return this.#cache;
  }
}
