import type { Guideline } from './guideline';
import { overlapping, overlaps, sameExtent, type Mark } from './spans';

/** Spans on both sides together, and the pairs among them that have one tag and the same edges, or overlap. */
export interface Matches {
  spans: number;
  exact: number;
  overlap: number;
}

export const noMatches = (): Matches => ({ spans: 0, exact: 0, overlap: 0 });

export function addMatches(total: Matches, more: Matches): Matches {
  total.spans += more.spans;
  total.exact += more.exact;
  total.overlap += more.overlap;
  return total;
}

/** The same whichever side is taken as the truth. There is none without spans. */
export const f1 = (matches: Matches, kind: 'exact' | 'overlap' = 'exact'): number | undefined =>
  matches.spans ? (2 * matches[kind]) / matches.spans : undefined;

/** For each tag. Each span is in at most one overlapping pair, and going left to right finds the most pairs. */
export function matchesByTag(a: readonly Mark[], b: readonly Mark[]): Map<string, Matches> {
  const found = new Map<string, Matches>();
  for (const tag of new Set([...a, ...b].map((span) => span.tag))) {
    const [left, right] = [a.filter((span) => span.tag === tag), b.filter((span) => span.tag === tag)];
    const exact = left.filter((span) => overlapping(right, span).some((other) => sameExtent(span, other))).length;
    let overlap = 0;
    for (let i = 0, j = 0; left[i] && right[j];) {
      if (overlaps(left[i]!, right[j]!)) [overlap, i, j] = [overlap + 1, i + 1, j + 1];
      else if (left[i]!.end <= right[j]!.start) i++;
      else j++;
    }
    found.set(tag, { spans: left.length + right.length, exact, overlap });
  }
  return found;
}

/** Columns of the tags' confusion matrix beside the tags themselves. No tag or value can have these names. */
export const OTHER_EDGES = '~';
export const NOTHING = '-';

/** One entry in a confusion matrix: that of the tags, or that of an attribute. */
export interface Encounter {
  attribute?: string;
  row: string;
  column: string;
  /** A span of one side, and what the other has there. */
  sides: [Mark[], Mark[]];
}

/** Spans with the same edges meet once. Any other span is entered by itself. Where tags agree, their values meet too. */
export function* encounters(guideline: Guideline, a: readonly Mark[], b: readonly Mark[]): Generator<Encounter> {
  for (const [own, other] of [
    [a, b],
    [b, a],
  ] as const) {
    for (const span of own) {
      const met = overlapping(other, span);
      const sides: Encounter['sides'] = own === a ? [[span], met] : [met, [span]];
      const twin = met.find((mark) => sameExtent(mark, span));
      if (!twin) yield { row: span.tag, column: met.length ? OTHER_EDGES : NOTHING, sides };
      if (!twin || own !== a) continue;
      yield { row: span.tag, column: twin.tag, sides };
      const [row, column] = [guideline.valueOf(span), guideline.valueOf(twin)];
      if (twin.tag === span.tag && (row ?? column)) {
        yield {
          attribute: guideline.attributeOf(span.tag)!.name,
          row: row ?? NOTHING,
          column: column ?? NOTHING,
          sides,
        };
      }
    }
  }
}

/** The name of a cell, which is the same whichever annotator comes first. */
export function cellOf({ attribute = '', row, column }: Omit<Encounter, 'sides'>): string {
  return [attribute, ...[row, column].sort()].join(' ');
}

/** How often one side gave the first value where the other gave the second. */
export type Table = Record<string, Record<string, number>>;

/** Cohen's kappa. There is none where both sides always gave one and the same value. */
export function kappa(table: Table): { pairs: number; kappa?: number } {
  let [pairs, agreed] = [0, 0];
  const [rows, columns] = [new Map<string, number>(), new Map<string, number>()];
  for (const [row, cells] of Object.entries(table)) {
    for (const [column, count] of Object.entries(cells)) {
      pairs += count;
      if (row === column) agreed += count;
      rows.set(row, (rows.get(row) ?? 0) + count);
      columns.set(column, (columns.get(column) ?? 0) + count);
    }
  }
  const byChance = [...rows].reduce((sum, [value, count]) => sum + count * (columns.get(value) ?? 0), 0);
  return { pairs, kappa: byChance < pairs ** 2 ? (agreed * pairs - byChance) / (pairs ** 2 - byChance) : undefined };
}
