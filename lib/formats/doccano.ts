import * as z from 'zod';
import { Text } from '@/lib/core/text';
import { noticeMessages } from '@/lib/i18n/formats';
import { fieldsSchema, offsetSchema, readFields } from './fields';
import { jsonRecords, shaped } from './json-records';
import { foldLabel } from './labels';
import type { RawNotice, Reader } from './reader';
import type { Writer } from './writer';

const spansSchema = z
  .array(
    z.union([
      z.tuple([offsetSchema, offsetSchema, z.string()]),
      z
        .object({ start_offset: offsetSchema, end_offset: offsetSchema, label: z.string() })
        .transform(({ start_offset, end_offset, label }) => [start_offset, end_offset, label] as const),
    ]),
  )
  .nullish();
const listSchema = z.array(z.unknown()).nullish();
const rowSchema = fieldsSchema.extend({
  label: spansSchema,
  labels: spansSchema,
  entities: spansSchema,
  relations: listSchema,
  Comments: listSchema,
  /** doccano renumbers `id`, but keeps other fields as they came. We write these two. */
  document_id: z.string().optional(),
  offsets: z.literal('utf-16').optional(),
});

export const readDoccano: Reader = async function* (file) {
  for await (const record of jsonRecords(file.text)) {
    const { label, labels, entities, relations, Comments, document_id, offsets, ...fields } = shaped(
      rowSchema,
      record,
      file.name,
    );
    const leftOut = (code: 'relation' | 'note', items?: unknown[] | null) =>
      (items ?? []).map((): RawNotice => ({ code, kind: 'left-out', message: noticeMessages[code] }));
    yield {
      ...readFields({ ...fields, id: document_id ?? fields.id }),
      spans: [label, labels, entities]
        .flatMap((list) => list ?? [])
        .map(([start, end, tag]) => ({ start, end, tag, attributes: {}, at: 0 })),
      line: record.line,
      unit: offsets ?? 'unknown',
      notices: [...leftOut('relation', relations), ...leftOut('note', Comments)],
    };
  }
};

export const doccanoWriter: Writer = {
  extension: 'jsonl',
  mediaType: 'application/x-ndjson',
  start: ({ guideline }) => ({
    document(document) {
      const text = new Text(document.text);
      const label = document.spans.map((span) => [
        text.toUnit(span.start),
        text.toUnit(span.end),
        foldLabel(guideline, span),
      ]);
      // doccano refuses a file in which some rows lack a field that others have.
      const { id, title = '', kind = '', group = '', metadata = {} } = document;
      return `${JSON.stringify({ document_id: id, title, kind, group, metadata, text: text.value, label, offsets: 'utf-16' })}\n`;
    },
  }),
};
