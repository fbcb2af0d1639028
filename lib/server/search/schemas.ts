import * as z from 'zod';
import { extentSchema, markSchema, spanSchema, typedText } from '@/lib/core/span-schema';

export const MOST_TARGETS = 500;

const name = typedText(64).min(1);
const documentId = z.int32().min(0);

export const querySchema = z.object({
  text: typedText(200).trim().optional(),
  /** Where the text stands: anywhere, within a span, as a whole span, or outside all spans. */
  place: z.enum(['any', 'inside', 'whole', 'untagged']).default('any'),
  tag: name.optional(),
  value: name.optional(),
  /** A concept's name or its ICD-10 code. */
  concept: typedText(300).trim().optional(),
  /** Searches this person's own annotations, and not the final ones. */
  annotator: z.uuid().optional(),
});
export type SearchQuery = z.infer<typeof querySchema>;

/** Results are in order of document and position. A cursor is the first place that is still to be searched. */
const cursorSchema = z.object({ documentId, start: z.int32().min(0) });
export type Cursor = z.infer<typeof cursorSchema>;

export const searchSchema = z.object({ query: querySchema, from: cursorSchema.optional() });

export const actionSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('tag'), tag: name, value: name.optional() }),
  z.object({ name: z.literal('link'), concepts: markSchema.shape.concepts.unwrap() }),
  z.object({ name: z.literal('delete') }),
]);
export type BulkAction = z.infer<typeof actionSchema>;

/** A result as it was shown. `span` is the span with exactly its extent. */
const targetSchema = extentSchema.extend({
  documentId,
  annotationId: z.uuid().optional(),
  span: spanSchema.optional(),
});
export type Target = z.infer<typeof targetSchema>;

export const bulkSchema = z.object({ action: actionSchema, targets: z.array(targetSchema).min(1).max(MOST_TARGETS) });
export type Bulk = z.infer<typeof bulkSchema>;
