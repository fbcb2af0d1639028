import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { WRITE_FORMATS } from '@/lib/formats/catalog';
import { writeOptionsSchema } from '@/lib/formats/options';

export const releaseChoicesSchema = writeOptionsSchema.pick({ tokens: true, attributes: true, split: true }).extend({
  name: typedText(60)
    .trim()
    .regex(/^[^\n\t]+$/),
  formats: z.array(z.enum(WRITE_FORMATS)).min(1).max(WRITE_FORMATS.length).default(['xml', 'jsonl', 'huggingface']),
});
export type ReleaseChoices = z.infer<typeof releaseChoicesSchema>;

const releaseFileSchema = z.object({
  name: z.string(),
  mediaType: z.string(),
  size: z.int(),
  sha256: z.string(),
});
export type ReleaseFile = z.infer<typeof releaseFileSchema>;

/** `parts` are the numbers of its first part and of the one after its last. */
export type StoredFile = ReleaseFile & { parts: [number, number] };

const statisticsSchema = z.object({
  documents: z.int(),
  characters: z.int(),
  spans: z.int(),
  suggested: z.int().describe('Spans that began as suggestions'),
  linked: z.int().describe('Spans with a confirmed concept'),
  labels: z.record(z.string(), z.int()),
  kinds: z.array(z.object({ kind: z.string(), documents: z.int() })),
});
export type Statistics = z.infer<typeof statisticsSchema>;

const reissueSchema = z.object({ date: z.string(), reason: z.enum(['erased', 'masked']), documents: z.int() });
export type Reissue = z.infer<typeof reissueSchema>;

export const releaseSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  createdAt: z.date(),
  issue: z.int(),
  reissues: z.array(reissueSchema),
  flagged: z.int().describe('Its documents that have been flagged for personal data since'),
  files: z.array(releaseFileSchema).nullable().describe('Null while they wait to be made'),
  statistics: statisticsSchema.nullable(),
});
export type ReleaseView = z.infer<typeof releaseSchema>;

export const releaseParams = z.object({ releaseId: z.uuid() });

/** How the name of each file that holds the documents starts. */
export const CORPUS_FILE = 'corpus-';
