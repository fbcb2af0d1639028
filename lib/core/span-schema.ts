import * as z from 'zod';
import { ORIGINS, type Concept, type Span } from './spans';
import type { Step } from './steps';

/** Typed text that PostgreSQL and XML can both hold. */
export const typedText = (max: number) =>
  z
    .string()
    .max(max)
    .regex(/^(?:[\t\n]|[^\p{Cc}\p{Cs}\ufffe\uffff])*$/u, 'must not hold control characters');

const id = z.string().regex(/^[\w.:-]{1,64}$/);
const offset = z.int32().min(0);

export const extentSchema = z.object({ start: offset, end: offset });

export const conceptSchema = z.object({
  term: typedText(300).min(1),
  icd10: typedText(100).optional(),
  bank: typedText(200).optional(),
  by: id.optional(),
}) satisfies z.ZodType<Concept>;

export const markSchema = extentSchema.extend({
  tag: typedText(64),
  attributes: z.record(typedText(64), typedText(1000)).default({}),
  concepts: z.array(conceptSchema).max(50).optional(),
  noneFits: z.boolean().optional(),
});

export const spanSchema = markSchema.extend({
  id,
  origin: z.enum(ORIGINS).default('drawn'),
  question: typedText(2000).optional(),
  guess: z.array(typedText(64)).max(50).optional(),
  kept: z.boolean().optional(),
}) satisfies z.ZodType<Span>;

export const stepSchema = z.object({
  id,
  remove: z.array(spanSchema).default([]),
  add: z.array(spanSchema).default([]),
}) satisfies z.ZodType<Step>;
