import { termKey } from '@/lib/core/fold';
import { byPosition, type Span } from '@/lib/core/spans';
import type { Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import type { Annotation } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';

export type SpanOwner = Pick<Annotation, 'id' | 'projectId' | 'documentId' | 'kind'>;

/** SQL for the row `s` of "Span" as the JSON of a `Span`. */
export const SPAN_JSON = `json_strip_nulls(row_to_json((SELECT j FROM (SELECT s.id, s.start, s."end", s.tag, s.attributes, s.origin,
  s.concepts, nullif(s."noneFits", false) AS "noneFits", s.question, s.guess, nullif(s.kept, false) AS kept) j)))`;

export function spanRow(owner: SpanOwner, text: Text, span: Span) {
  const words = text.of(span);
  return {
    annotationId: owner.id,
    id: span.id,
    projectId: owner.projectId,
    documentId: owner.documentId,
    kind: owner.kind,
    start: span.start,
    end: span.end,
    tag: span.tag,
    text: words,
    term: termKey(words),
    attributes: span.attributes,
    concepts: span.concepts?.length ? span.concepts : null,
    noneFits: span.noneFits ?? false,
    origin: span.origin,
    question: span.question || null,
    guess: span.guess ?? null,
    kept: span.kept ?? false,
  };
}

/** Each annotation's spans, in order. The caller has checked access. */
export async function loadSpans(on: Connection, annotationIds: readonly string[]): Promise<Map<string, Span[]>> {
  const rows = await sql<{ id: string; spans: Span[] | null }>(
    on,
    `SELECT a.id, (SELECT json_agg(${SPAN_JSON}) FROM "Span" s WHERE s."annotationId" = a.id) AS spans FROM unnest($1::uuid[]) a (id)`,
    [annotationIds],
  );
  return new Map(rows.map(({ id, spans }) => [id, spans?.sort(byPosition) ?? []]));
}

/** Only the spans that `steps` name or may touch, so that a save costs little in a long document. */
export async function loadTouchedSpans(on: Connection, annotationId: string, steps: readonly Step[]): Promise<Span[]> {
  const named = steps.flatMap((step) => [...step.remove, ...step.add]);
  const rows = await sql<{ span: Span }>(
    on,
    `SELECT ${SPAN_JSON} AS span FROM "Span" s WHERE s."annotationId" = $1 AND (s.id = ANY ($2) OR (s.start < $4 AND s."end" > $3))`,
    [
      annotationId,
      named.map(({ id }) => id),
      named.reduce((least, { start }) => Math.min(least, start), 2 ** 31 - 1),
      named.reduce((most, { end }) => Math.max(most, end), 0),
    ],
  );
  return rows.map(({ span }) => span).sort(byPosition);
}
