// The answers of the main routes, for the OpenAPI file. Each is checked against the type that its service returns.
import * as z from 'zod';
import { OUTCOMES, type Occurrence, type Queue, type Ruled } from '@/lib/core/rulings';
import { conceptSchema, markSchema, spanSchema } from '@/lib/core/span-schema';
import type { BatchResult } from '../annotations/batches';
import type { Saved } from '../annotations/save-steps';
import type { UnlinkedList } from '../concepts/unlinked';
import { AnnotationStatus, JobStatus, Role } from '../database/generated/enums';
import type { JobView } from '../jobs/jobs';

export const localizedResponse = z.object({ ja: z.string(), en: z.string() });
const refusal = { code: z.string(), message: localizedResponse };
const place = { documentId: z.int(), start: z.int(), end: z.int() };

export const projectsResponse = z.object({
  projects: z.array(z.object({ id: z.int(), name: z.string(), role: z.enum(Role) })),
});

export const jobResponse = z.object({
  id: z.uuid(),
  kind: z.string(),
  status: z.enum(JobStatus),
  done: z.number(),
  total: z.number().nullable(),
  result: z.unknown(),
  error: z.object({ code: z.string(), localized: localizedResponse, details: z.unknown().optional() }).nullable(),
}) satisfies z.ZodType<JobView>;

export const spansResponse = z.object({
  revision: z.int(),
  status: z.enum(AnnotationStatus),
  spans: z.array(spanSchema),
});

export const savedResponse = z.object({
  revision: z.int(),
  results: z.array(
    z.union([
      z.object({ id: z.string(), status: z.literal('applied') }),
      z.object({ id: z.string(), status: z.literal('refused'), ...refusal }),
    ]),
  ),
}) satisfies z.ZodType<Saved>;

export const batchResponse = z.object({
  batchId: z.uuid(),
  applied: z.int(),
  refused: z.array(z.object({ index: z.int(), ...refusal })),
}) satisfies z.ZodType<BatchResult>;

export const ruledResponse = batchResponse.extend({
  refused: z.array(z.object({ ...place, ...refusal })),
}) satisfies z.ZodType<Ruled>;

export const occurrenceResponse = markSchema.extend({
  documentId: z.int(),
  annotationId: z.uuid(),
  externalId: z.string(),
  term: z.string(),
  question: z.string().optional(),
  guess: z.array(z.string()).optional(),
  excerpt: z.string(),
  from: z.int().describe("The excerpt's offset in the document"),
}) satisfies z.ZodType<Occurrence>;

const ruling = z.object({
  id: z.uuid(),
  outcome: z.enum(OUTCOMES).optional(),
  tag: z.string().optional(),
  concepts: z.array(conceptSchema).optional(),
  note: z.string().optional(),
});

export const queueResponse = z.object({
  terms: z.array(
    z.object({
      term: z.string(),
      text: z.string(),
      count: z.int(),
      occurrences: z.array(occurrenceResponse),
      elsewhere: z.array(z.object({ tag: z.string(), count: z.int(), concept: z.string().optional() })),
      rulings: z.array(ruling),
    }),
  ),
  more: z.boolean(),
  total: z.object({ terms: z.int(), occurrences: z.int() }),
}) satisfies z.ZodType<Queue>;

export const unlinkedResponse = z.object({
  groups: z.array(z.object({ key: z.string(), text: z.string(), count: z.int() })),
  more: z.boolean(),
}) satisfies z.ZodType<UnlinkedList>;
