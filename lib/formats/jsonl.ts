import * as z from 'zod';
import { Text } from '@/lib/core/text';
import { conceptOf } from './concepts';
import { fieldsSchema, offsetSchema, readFields, writeFields } from './fields';
import { jsonRecords, shaped } from './json-records';
import type { Reader } from './reader';
import type { Writer } from './writer';

const spanSchema = z.object({
  start: offsetSchema,
  end: offsetSchema,
  tag: z.string(),
  text: z.string().nullish(),
  attributes: z.record(z.string(), z.string().nullable()).nullish(),
  concepts: z.array(z.object({ term: z.string(), icd10: z.string().nullish(), bank: z.string().nullish() })).nullish(),
  noneFits: z.boolean().nullish(),
});
const rowSchema = z.compile(fieldsSchema.extend({ spans: z.array(spanSchema).nullish() }));

export const readJsonl: Reader = async function* (file) {
  for await (const record of jsonRecords(file.text)) {
    const { spans, ...fields } = shaped(rowSchema, record, file.name);
    yield {
      ...readFields(fields),
      line: record.line,
      unit: 'code-points',
      spans: (spans ?? []).map(({ start, end, tag, text, attributes, concepts, noneFits }) => ({
        start,
        end,
        tag,
        // The pipeline passes over empty values.
        attributes: (attributes ?? {}) as Record<string, string>,
        concepts: concepts?.map(({ term, icd10, bank }) => conceptOf(term, icd10, bank)),
        noneFits: noneFits ?? undefined,
        quote: text ?? undefined,
        at: 0,
      })),
    };
  }
};

export const jsonlWriter: Writer = {
  extension: 'jsonl',
  mediaType: 'application/x-ndjson',
  start: ({ candidates }) => ({
    document(document) {
      const text = new Text(document.text);
      const spans = document.spans.map((span) => ({
        start: span.start,
        end: span.end,
        tag: span.tag,
        text: text.of(span),
        attributes: span.attributes,
        concepts: span.concepts?.map(({ term, icd10, bank }) => conceptOf(term, icd10, bank)) ?? [],
        noneFits: span.noneFits || undefined,
        candidates: candidates ? (span.candidates ?? []) : undefined,
      }));
      return `${JSON.stringify({ ...writeFields(document), spans })}\n`;
    },
  }),
};
