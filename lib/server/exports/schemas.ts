import { z } from 'zod';
import { writeOptionsSchema } from '@/lib/formats/options';

export const selectionSchema = z.object({
  all: z.boolean().optional().describe('Unfinished documents too, each with its final or else its latest annotation'),
  annotatorId: z.uuid().optional().describe("This member's own work, in place of the final annotations"),
});
export type Selection = z.infer<typeof selectionSchema>;

export const exportChoicesSchema = writeOptionsSchema.extend(selectionSchema.shape);
export type ExportChoices = z.infer<typeof exportChoicesSchema>;

export const leftOutSchema = z.object({ unfinished: z.int(), flagged: z.int(), gold: z.int(), practice: z.int() });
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
