import * as z from 'zod';
import { READ_FORMATS } from '@/lib/formats/catalog';
import { readOptionsSchema } from '@/lib/formats/options';
import { localizedResponse } from '../http/responses';

export const IMPORT_ROLES = ['final', 'annotator', 'gold', 'suggestions'] as const;

export const importChoicesSchema = readOptionsSchema.extend({
  as: z.enum(IMPORT_ROLES).default('final').describe('What the spans in the files become'),
  annotatorId: z.uuid().optional().describe('The member whose work they are, with `as=annotator`'),
  finishEmpty: z.boolean().optional().describe('Take a document without spans as done, and do not queue it'),
  skipOtherText: z
    .boolean()
    .optional()
    .describe('Leave out a document whose id has other text in the project, and go on'),
});
export type ImportChoices = z.infer<typeof importChoicesSchema>;

const importCountsSchema = z.object({
  added: z.int().describe('New documents'),
  annotated: z.int().describe('Documents that were there already, and got the spans'),
  unchanged: z.int(),
  leftOut: z.int().describe('Documents whose spans were not stored. Each has a notice'),
  spans: z.int(),
});
export type ImportCounts = z.infer<typeof importCountsSchema>;

export const importSummarySchema = importCountsSchema.extend({
  id: z.uuid(),
  as: z.enum(IMPORT_ROLES),
  formats: z.array(z.enum(READ_FORMATS)),
  notices: z.record(z.string(), z.int()).describe('How many notices have each code'),
});
export type ImportSummary = z.infer<typeof importSummarySchema>;

export const importNoticeSchema = z.object({
  number: z.int(),
  code: z.string(),
  kind: z.enum(['repaired', 'left-out', 'warning']),
  place: z.string().describe('file:line:column'),
  message: localizedResponse,
  documentId: z.int().nullable(),
  id: z.string().nullable(),
});
export type ImportNotice = z.infer<typeof importNoticeSchema>;

export const uploadParams = z.object({ uploadId: z.uuid() });
