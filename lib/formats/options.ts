import * as z from 'zod';
import { READ_FORMATS, WRITE_FORMATS } from './catalog';

/** A header's name, or a column's number counted from 1. */
const column = z.union([z.string().min(1).max(200), z.int().min(1)]);

export const columnsSchema = z.object({
  text: column.optional(),
  /** `null` says that no column has this role, whatever the headers are. */
  id: column.nullish(),
  title: column.nullish(),
  kind: column.nullish(),
  group: column.nullish(),
  /** The line of the header row, or 0 for a table that has none. */
  header: z.int().min(0).optional(),
});
export type Columns = z.infer<typeof columnsSchema>;

export const readOptionsSchema = z.object({
  from: z.enum(READ_FORMATS).optional(),
  encoding: z.string().max(40).optional(),
  columns: columnsSchema.optional(),
  sheet: z.string().max(100).optional(),
  /** From a file's label to a tag such as `D` or `D_positive`, or to `null`, which leaves its spans out. */
  labels: z.record(z.string().max(200), z.string().max(200).nullable()).optional(),
  /** The unit of offsets in files that quote no text. */
  offsets: z.enum(['code-points', 'utf-16']).optional(),
  /** `false` takes plain text and table cells as they are, with no search for tags. */
  inlineTags: z.boolean().optional(),
  /** Which part of a Label Studio task to read. By default its annotations, or else its predictions. */
  layer: z.enum(['annotations', 'predictions']).optional(),
});
export type ReadChoices = z.infer<typeof readOptionsSchema>;

const share = z.number().min(0).max(1e6);

export const splitSchema = z
  .object({
    train: share,
    validation: share,
    test: share,
    seed: z.int().optional(),
    /** The field that names the patient or case. */
    by: z.enum(['group', 'title']).optional(),
  })
  .refine(({ train }) => train > 0, 'train must have a share');
export type SplitChoices = z.infer<typeof splitSchema>;

export const writeOptionsSchema = z.object({
  format: z.enum(WRITE_FORMATS),
  /** By default, characters in a Japanese document and words in any other. */
  tokens: z.enum(['char', 'word']).optional(),
  /** Whether training labels carry the value, as `B-D_positive` does. */
  attributes: z.boolean().optional(),
  /** Whether `xml` and `jsonl` carry the spans' unconfirmed candidates. */
  candidates: z.boolean().optional(),
  split: splitSchema.optional(),
});
export type WriteChoices = z.infer<typeof writeOptionsSchema>;
