import { countLeading, type Extent } from './text';

/** A confirmed concept: a copy, so that no later change to a bank can alter it. */
export interface Concept {
  term: string;
  icd10?: string;
  bank?: string;
  /** The id of the user who decided. The server sets it. */
  by?: string;
}

/** The free-text attribute that any span may carry: the right spelling of a typo. */
export const CORRECTION = 'correction';

/** A tagged extent, as files and suggestions hold it. */
export interface Mark extends Extent {
  tag: string;
  attributes: Record<string, string>;
  concepts?: Concept[];
  /** A person decided that no concept fits. */
  noneFits?: boolean;
}

export const ORIGINS = ['drawn', 'suggestion', 'import', 'ruling', 'bulk'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A mark that belongs to an annotation. Its id is unique there, and outlives changes to the rest. */
export interface Span extends Mark {
  id: string;
  origin: Origin;
  /** What the annotator asks. On a span that takes concepts, it asks an expert for the concept. */
  question?: string;
  /** The tags that a Pending span replaced. */
  guess?: string[];
  /** A lead or expert left this span Pending on purpose. */
  kept?: boolean;
}

/** A fresh id for a span or a step. */
export const newId = (): string => crypto.randomUUID();

export const byPosition = (a: Extent, b: Extent): number => a.start - b.start || a.end - b.end;
export const overlaps = (a: Extent, b: Extent): boolean => a.start < b.end && b.start < a.end;
export const covers = (outer: Extent, inner: Extent): boolean => outer.start <= inner.start && inner.end <= outer.end;
export const sameExtent = (a: Extent, b: Extent): boolean => a.start === b.start && a.end === b.end;

/** The members of `sorted`, which do not overlap each other, that overlap `extent`. */
export function overlapping<T extends Extent>(sorted: readonly T[], extent: Extent): T[] {
  return sorted.slice(
    countLeading(sorted, (item) => item.end <= extent.start),
    countLeading(sorted, (item) => item.start < extent.end),
  );
}

/** Groups extents that overlap, directly or through others, left to right. */
export function clusters<T extends Extent>(items: readonly T[]): (Extent & { items: T[] })[] {
  const found: (Extent & { items: T[] })[] = [];
  for (const item of items.toSorted(byPosition)) {
    const last = found.at(-1);
    if (last && item.start < last.end) {
      last.items.push(item);
      last.end = Math.max(last.end, item.end);
    } else found.push({ start: item.start, end: item.end, items: [item] });
  }
  return found;
}

export function sameAttributes(a: Mark, b: Mark): boolean {
  const names = Object.keys(a.attributes);
  return names.length === Object.keys(b.attributes).length && names.every((n) => a.attributes[n] === b.attributes[n]);
}

const conceptsKey = ({ concepts }: Mark) => JSON.stringify((concepts ?? []).map((c) => [c.term, c.icd10 ?? '']).sort());

/** Whether the same concepts were chosen, whoever chose them. */
export function sameConcepts(a: Mark, b: Mark): boolean {
  return !a.noneFits === !b.noneFits && (a.concepts === b.concepts || conceptsKey(a) === conceptsKey(b));
}

export function sameMark(a: Mark, b: Mark): boolean {
  return sameExtent(a, b) && a.tag === b.tag && sameAttributes(a, b) && sameConcepts(a, b);
}

export function sameSpan(a: Span, b: Span): boolean {
  if (a === b) return true;
  return a.id === b.id && sameMark(a, b) && (a.question ?? '') === (b.question ?? '') && !a.kept === !b.kept;
}
