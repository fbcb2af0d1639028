import { termKey } from '@/lib/core/fold';
import { byPosition, type Span } from '@/lib/core/spans';
import type { Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import type { Annotation } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';

export type SpanOwner = Pick<Annotation, 'id' | 'projectId' | 'documentId' | 'kind'>;

/** SQL that gathers the rows `s` of "Span" for `readSpans`. Joining text is far quicker than the JSON functions. */
const SPANS = `string_agg(
  '{"id":' || to_json(s.id)::text || ',"start":' || s.start::text || ',"end":' || s."end"::text || ',"tag":' || to_json(s.tag)::text
  || ',"attributes":' || s.attributes::text || ',"origin":"' || s.origin || '"' || coalesce(',"concepts":' || s.concepts::text, '')
  || CASE WHEN s."noneFits" THEN ',"noneFits":true' ELSE '' END || coalesce(',"question":' || to_json(s.question)::text, '')
  || coalesce(',"guess":' || s.guess::text, '') || CASE WHEN s.kept THEN ',"kept":true}' ELSE '}' END, ',')`;

const readSpans = (gathered: string | null) => (JSON.parse(`[${gathered ?? ''}]`) as Span[]).sort(byPosition);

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

export type SpanRow = ReturnType<typeof spanRow>;

export async function insertSpans(on: Connection, rows: readonly SpanRow[]): Promise<void> {
  if (!rows.length) return;
  await sql(on, 'INSERT INTO "Span" SELECT * FROM json_populate_recordset(NULL::"Span", $1::json)', [
    JSON.stringify(rows),
  ]);
}

/** Each annotation's spans, in order. The caller has checked access. */
export async function loadSpans(on: Connection, annotationIds: readonly string[]): Promise<Map<string, Span[]>> {
  if (!annotationIds.length) return new Map();
  const rows = await sql<{ id: string; spans: string | null }>(
    on,
    `SELECT a.id, (SELECT ${SPANS} FROM "Span" s WHERE s."annotationId" = a.id) AS spans FROM unnest($1::uuid[]) a (id)`,
    [annotationIds],
  );
  return new Map(rows.map(({ id, spans }) => [id, readSpans(spans)]));
}

/** Only the spans that `steps` name or may touch, so that a save costs little in a long document. */
export async function loadTouchedSpans(on: Connection, annotationId: string, steps: readonly Step[]): Promise<Span[]> {
  const named = steps.flatMap((step) => [...step.remove, ...step.add]);
  const [row] = await sql<{ spans: string | null }>(
    on,
    `SELECT ${SPANS} AS spans FROM "Span" s WHERE s."annotationId" = $1 AND (s.id = ANY ($2) OR (s.start < $4 AND s."end" > $3))`,
    [
      annotationId,
      named.map(({ id }) => id),
      named.reduce((least, { start }) => Math.min(least, start), 2 ** 31 - 1),
      named.reduce((most, { end }) => Math.max(most, end), 0),
    ],
  );
  return readSpans(row!.spans);
}
