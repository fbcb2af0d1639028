import type { TaggedDocument } from '@/lib/core/document';
import type { Mark } from '@/lib/core/spans';

/**
 * SQL that gathers the rows `s` of "Span" into the text of a JSON array of marks, in order and without who chose a concept.
 * Joining text takes a third of the time of the JSON functions.
 */
export const MARKS_JSON = `'[' || coalesce(string_agg(
  '{"start":' || s.start::text || ',"end":' || s."end"::text || ',"tag":' || to_json(s.tag)::text || ',"attributes":' || s.attributes::text
  || CASE WHEN s.concepts IS NOT NULL THEN ',"concepts":' || (SELECT coalesce(jsonb_agg(c - 'by'), '[]') FROM jsonb_array_elements(s.concepts) c)::text || '}'
     WHEN s."noneFits" THEN ',"noneFits":true}' ELSE '}' END, ',' ORDER BY s.start), '') || ']'`;

/** SQL for what a `DocumentRow` takes from the "Document" `d`. */
export const DOCUMENT_COLUMNS = 'd."externalId" AS id, d.title, d.kind, d."group", d.metadata, d.text';

export interface DocumentRow extends Record<'title' | 'kind' | 'group', string | null> {
  id: string;
  metadata: Record<string, unknown> | null;
  text: string;
  /** JSON. */
  spans: string;
}

export const documentOf = ({ id, title, kind, group, metadata, text, spans }: DocumentRow): TaggedDocument => ({
  id,
  title: title ?? undefined,
  kind: kind ?? undefined,
  group: group ?? undefined,
  metadata: metadata ?? undefined,
  text,
  spans: JSON.parse(spans) as Mark[],
});

/** Small enough that writing one batch holds up no other request. */
export const BATCH_WEIGHT = 300_000;
