import { pieceOf, remainder } from './cut';
import type { Guideline } from './guideline';
import { byPosition, clusters, overlapping, type Mark } from './spans';
import { countLeading, type Text } from './text';

/** A span that gave way to `winner`, and the pieces, if any, that remain of it. */
export interface OverlapRepair<M extends Mark> {
  span: M;
  winner: M;
  remains: M[];
}

/** Settles the overlaps among a file's non-empty spans: by priority, then the longer span, then the earlier. */
export function resolveOverlaps<M extends Mark>(
  guideline: Guideline,
  text: Text,
  marks: readonly M[],
): { spans: M[]; repairs: OverlapRepair<M>[] } {
  const spans: M[] = [];
  const repairs: OverlapRepair<M>[] = [];
  const priority = (mark: M) => guideline.priority(mark.tag);
  for (const { items } of clusters(marks)) {
    items.sort((a, b) => priority(b) - priority(a) || b.end - b.start - (a.end - a.start) || a.start - b.start);
    const settled: M[] = [];
    for (const span of items) {
      const met = overlapping(settled, span);
      let remains = [span];
      if (met.length) {
        const equal = met.find((other) => priority(other) === priority(span));
        remains = equal ? [] : remainder(guideline, text, span, met).map((p) => pieceOf(guideline, text, span, p));
        repairs.push({ span, winner: equal ?? met[0]!, remains });
      }
      for (const piece of remains)
        settled.splice(
          countLeading(settled, (s) => s.start < piece.start),
          0,
          piece,
        );
    }
    for (const span of settled) spans.push(span);
  }
  return { spans, repairs: repairs.sort((a, b) => byPosition(a.span, b.span)) };
}
