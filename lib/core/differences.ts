import { isLinked } from './merge';
import {
  clusters,
  overlapping,
  sameAttributes,
  sameConcepts,
  sameExtent,
  sameMark,
  sameSpan,
  type Mark,
  type Span,
} from './spans';
import type { Step } from './steps';
import type { Extent } from './text';

/** `presence`: one side has no span there. */
export type Difference = 'presence' | 'extent' | 'tag' | 'attribute' | 'concept';

export const sameMarks = (a: readonly Mark[], b: readonly Mark[]): boolean =>
  a.length === b.length && a.every((mark, index) => sameMark(mark, b[index]!));

/** The ways in which several readings of one stretch of text differ. Each side is in order. */
export function differencesOf(sides: readonly (readonly Mark[])[]): Difference[] {
  const tagged = sides.filter((side) => side.length);
  const found = new Set<Difference>(tagged.length < sides.length ? ['presence'] : []);
  for (const [index, side] of tagged.entries()) {
    for (const other of tagged.slice(index + 1)) {
      if (side.length !== other.length || side.some((mark, at) => !sameExtent(mark, other[at]!))) found.add('extent');
      for (const a of side) {
        for (const b of overlapping(other, a)) {
          if (a.tag !== b.tag) found.add('tag');
          else if (!sameAttributes(a, b)) found.add('attribute');
          if (a.tag === b.tag && isLinked(a) && isLinked(b) && !sameConcepts(a, b)) found.add('concept');
        }
      }
    }
  }
  return [...found];
}

/** What stood in a stretch of text, and what stands there instead. */
export interface Correction extends Extent {
  before: Span[];
  after: Span[];
}

/** The net effect of steps, place by place. An edit that was taken back leaves nothing. */
export function correctionsOf(steps: readonly Pick<Step, 'remove' | 'add'>[]): Correction[] {
  const gone = new Map<string, Span>();
  const made = new Map<string, Span>();
  for (const { remove, add } of steps) {
    for (const span of remove) {
      const own = made.get(span.id);
      // Where someone else changed the span between two steps, the later step corrects their version.
      if (!own || !sameSpan(own, span)) gone.set(span.id, span);
      made.delete(span.id);
    }
    for (const span of add) made.set(span.id, span);
  }
  const listed = (spans: Map<string, Span>, removed: boolean) =>
    [...spans.values()].map((span) => ({ start: span.start, end: span.end, span, removed }));
  return clusters([...listed(gone, true), ...listed(made, false)])
    .map(({ start, end, items }) => ({
      start,
      end,
      before: items.flatMap(({ removed, span }) => (removed ? span : [])),
      after: items.flatMap(({ removed, span }) => (removed ? [] : span)),
    }))
    .filter((correction) => !sameMarks(correction.before, correction.after));
}
