import type { Guideline } from './guideline';
import { checkSpans } from './rules';
import {
  byPosition,
  clusters,
  covers,
  newId,
  overlapping,
  sameAttributes,
  sameConcepts,
  sameExtent,
  type Mark,
  type Span,
} from './spans';
import type { Extent, Text } from './text';

/** A stretch of text on which annotators differ. `sides` holds each one's spans there, in the order they were given. */
export interface Dispute extends Extent {
  sides: Span[][];
}

export const isLinked = (span: Mark) => Boolean(span.concepts?.length || span.noneFits);

/** The one span that every side has. A side that chose no concept does not disagree with one that did. */
function unanimous(sides: Span[][]): Span | undefined {
  if (sides.some((side) => side.length !== 1)) return undefined;
  if (sides.length === 1) return sides[0]![0];
  const spans = sides.map((side) => side[0]!);
  const chosen = spans.find(isLinked) ?? spans[0]!;
  const agrees = (span: Span) =>
    sameExtent(span, chosen) &&
    span.tag === chosen.tag &&
    sameAttributes(span, chosen) &&
    (!isLinked(span) || sameConcepts(span, chosen));
  if (!spans.every(agrees)) return undefined;
  const questions = [...new Set(spans.flatMap((span) => span.question || []))];
  return questions.length ? { ...chosen, question: [...questions.join('\n')].slice(0, 1000).join('') } : chosen;
}

/**
 * The final annotation from one or more annotators'. Within `decided` extents the `final` spans stand. Elsewhere, spans on
 * which all agree are taken, and the rest are disputes. So are spans that reach out of a decided extent, since nobody has
 * judged them.
 */
export function mergeAnnotations(
  annotations: readonly (readonly Span[])[],
  final: readonly Span[] = [],
  decided: readonly Extent[] = [],
): { spans: Span[]; disputes: Dispute[] } {
  const settled = clusters(decided);
  const spans = final.filter((span) => overlapping(settled, span).length);
  const ids = new Set(spans.map(({ id }) => id));
  const disputes: Dispute[] = [];
  for (const { start, end } of clusters(annotations.flat())) {
    const extent = { start, end };
    const touched = overlapping(settled, extent);
    if (touched.some((decision) => covers(decision, extent))) continue;
    const sides = annotations.map((side) => overlapping(side, extent));
    const agreed = touched.length ? undefined : unanimous(sides);
    if (!agreed) disputes.push({ start, end, sides });
    else {
      const same = overlapping(final, extent).find((span) => sameExtent(span, extent));
      const id = [same?.id, agreed.id].find((wanted) => wanted && !ids.has(wanted)) ?? newId();
      ids.add(id);
      spans.push({ ...agreed, id });
    }
  }
  return { spans: spans.sort(byPosition), disputes };
}

/** What a final annotation still waits for, disputes aside. */
export function statusOfSpans(guideline: Guideline, text: Text, spans: readonly Span[], requireConcepts: boolean) {
  if (spans.some((span) => span.tag === guideline.pendingTag && !span.kept)) return 'pending';
  if (checkSpans(guideline, text, spans).length) return 'incomplete';
  const unlinked = (span: Span) => !isLinked(span) && guideline.takesConcepts(span, text.of(span));
  return requireConcepts && spans.some(unlinked) ? 'unlinked' : 'finished';
}
