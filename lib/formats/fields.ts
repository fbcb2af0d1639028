import * as z from 'zod';
import type { TaggedDocument } from '@/lib/core/document';

const scalar = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => value?.toString());

export const offsetSchema = z.int().min(0);

/** A document's own fields in any JSON format. Whatever else stands beside them is metadata too. */
export const fieldsSchema = z.looseObject({
  id: scalar,
  title: scalar,
  kind: scalar,
  group: scalar,
  metadata: z.record(z.string(), z.unknown()).nullish(),
  text: z.string(),
});

export function readFields({ id, title, kind, group, metadata, text, ...others }: z.infer<typeof fieldsSchema>) {
  return { id, title, kind, group, metadata: { ...others, ...metadata }, text };
}

export function writeFields({ id, title, kind, group, metadata, text }: TaggedDocument) {
  return { id, title, kind, group, metadata, text };
}
