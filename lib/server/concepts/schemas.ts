import * as z from 'zod';
import { extentSchema } from '@/lib/core/span-schema';
import type { Candidate, DictionaryMatch, Query } from '@/lib/normalize/candidate';
import { LONGEST_QUERY } from '@/lib/normalize/query';

export const wordsSchema = z.string().max(LONGEST_QUERY);

export const querySchema = z.object({
  text: wordsSchema,
  site: wordsSchema.optional(),
  before: wordsSchema.optional(),
}) satisfies z.ZodType<Query>;

export const candidateSchema = z.object({
  term: z.string(),
  icd10: z.string().optional(),
  score: z.number(),
  bank: z.string(),
  phrase: z.string(),
  ambiguous: z.boolean(),
  part: z.string().optional(),
  confirmed: z.boolean().optional(),
  english: z.string().optional(),
  explanation: z.object({ ja: z.string(), en: z.string() }).optional(),
}) satisfies z.ZodType<Candidate>;

export const matchSchema = extentSchema.extend({
  phrase: z.string(),
  bank: z.string(),
  term: z.string().optional(),
  icd10: z.string().optional(),
}) satisfies z.ZodType<DictionaryMatch>;
