import type { Localized } from '@/lib/i18n/locale';
import { contextOf, type Context } from './sentences';
import type { Concept, Mark } from './spans';
import { Text, type Extent } from './text';

export const OUTCOMES = ['tag', 'remove', 'keep'] as const;
/** `remove` is "not an entity". `keep` leaves a span Pending for good, or closes a question without a change. */
export type Outcome = (typeof OUTCOMES)[number];

/** Where an occurrence is. A final annotation has at most one span there. */
export interface Place extends Extent {
  documentId: number;
}

/** A span of a final annotation that awaits a ruling: a Pending one, or one with a question. */
export interface Occurrence extends Place, Mark {
  annotationId: string;
  externalId: string;
  term: string;
  question?: string;
  guess?: string[];
  /** The text around it, which starts at the document's offset `from`. */
  excerpt: string;
  from: number;
}

export interface Piece {
  text: string;
  tag: string;
}

/** An entry of the addendum, as it bears on one term. */
export interface RulingView {
  id: string;
  outcome?: Outcome;
  tag?: string;
  concepts?: Concept[];
  note?: string;
  pieces?: Piece[];
}

export interface RulingMatch {
  ruling: RulingView;
  /** The words, as the annotator's own document spells them. */
  text: string;
  extents: Extent[];
}

/** How the corpus tags a term. */
export interface Usage {
  tag: string;
  count: number;
  /** The concept that was most often confirmed. */
  concept?: string;
}

export interface QueueTerm {
  term: string;
  /** As its first occurrence spells it. */
  text: string;
  count: number;
  passed?: { expert?: string; note?: string };
  /** The first few, with those that ask a question first. */
  occurrences: Occurrence[];
  elsewhere: Usage[];
  rulings: RulingView[];
}

export interface Queue {
  terms: QueueTerm[];
  more: boolean;
  total: { terms: number; occurrences: number };
}

export interface Refusal {
  code: string;
  message: Localized;
}

/** What a ruling would make of one occurrence, and the tags of the neighbours that it would drop. */
export interface Planned {
  marks: Mark[];
  dropped: string[];
  refusal?: Refusal;
}

export interface Ruled {
  batchId: string;
  applied: number;
  refused: (Place & Refusal)[];
}

/** The most occurrences that one request lists or rules on. */
export const MOST_OCCURRENCES = 5000;
/** How far around an occurrence its excerpt reaches, and so how far its edges can move. */
export const EXCERPT_REACH = 160;

/** Counting stops here for each term and tag, so that a very common term costs no more than any other. */
export const USAGE_CAP = 999;

export const placeKey = ({ documentId, start, end }: Place): string => `${documentId}-${start}-${end}`;
export const placeOf = ({ documentId, start, end }: Place): Place => ({ documentId, start, end });

export const shifted = <E extends Extent>(extent: E, by: number): E => ({
  ...extent,
  start: extent.start + by,
  end: extent.end + by,
});

/** The sentence around an occurrence, or around another extent of its document near it. */
export function placeContext(occurrence: Occurrence, extent: Extent = occurrence): Context {
  return contextOf(new Text(occurrence.excerpt), shifted(extent, -occurrence.from));
}
