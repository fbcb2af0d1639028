import * as z from 'zod';
import { splitSchema, writeOptionsSchema } from '@/lib/formats/options';
import { queryFlag } from '../http/query';

const selectionSchema = z.object({
  all: z.boolean().optional().describe('Unfinished documents too, each with its final or else its latest annotation'),
  annotatorId: z.uuid().optional().describe("This member's own work, in place of the final annotations"),
});
export type Selection = z.infer<typeof selectionSchema>;

const exportChoicesSchema = writeOptionsSchema.extend(selectionSchema.shape);
export type ExportChoices = z.infer<typeof exportChoicesSchema>;

const leftOutSchema = z.object({ unfinished: z.int(), flagged: z.int(), gold: z.int(), practice: z.int() });
export type LeftOut = z.infer<typeof leftOutSchema>;

export const exportCountsSchema = z.object({ documents: z.int(), leftOut: leftOutSchema });
export type ExportCounts = z.infer<typeof exportCountsSchema>;

const counts = z.record(z.string(), z.int());

export const exportRecordSchema = z.object({
  id: z.uuid(),
  createdAt: z.date(),
  by: z.string().nullable(),
  choices: exportChoicesSchema,
  leftOut: leftOutSchema,
  summary: z
    .object({ documents: z.int(), spans: z.int(), tags: counts, splits: counts, lost: counts })
    .nullable()
    .describe('Null until the last document is written'),
});
export type ExportRecord = z.infer<typeof exportRecordSchema>;

export const selectionQuerySchema = selectionSchema.extend({
  all: queryFlag.describe(selectionSchema.shape.all.description!),
});

/** The choices as a query has them, so that a link can download an export. */
export const exportQuerySchema = exportChoicesSchema
  .extend({
    ...selectionQuerySchema.shape,
    attributes: queryFlag.describe('Put attribute values in training labels, as in B-D_positive'),
    candidates: queryFlag.describe('Add unconfirmed concept candidates to xml or jsonl'),
    split: z
      .string()
      .regex(/^[\d.]+,[\d.]+,[\d.]+$/)
      .optional()
      .describe('The shares of train, validation and test, as in 80,10,10'),
    seed: z.coerce.number().int().optional(),
    splitBy: splitSchema.shape.by,
  })
  .strict()
  .transform(({ split, seed, splitBy: by, ...choices }): ExportChoices => {
    const [train, validation, test] = split?.split(',').map(Number) ?? [];
    return { ...choices, split: split ? splitSchema.parse({ train, validation, test, seed, by }) : undefined };
  });
