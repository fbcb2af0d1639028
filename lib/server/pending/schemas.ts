import * as z from 'zod';
import { MOST_OCCURRENCES, OUTCOMES } from '@/lib/core/rulings';
import { conceptSchema, typedText } from '@/lib/core/span-schema';

const offset = z.int32().min(0);
const name = typedText(64);
export const termSchema = typedText(400);
export const noteSchema = typedText(2000).trim();

export const queueViewSchema = z.enum(['open', 'passed', 'kept']).default('open');
export type QueueView = z.output<typeof queueViewSchema>;

export const queueQuerySchema = z.object({
  view: queueViewSchema,
  search: termSchema.default(''),
  page: z.int().min(1).max(1e6).default(1),
});

const partSchema = z.object({
  start: offset,
  end: offset,
  tag: name.optional().describe("Without it, the ruling's tag."),
  value: name.nullish().describe("Without it, the ruling's value, or else the proposed one. null is no value."),
});

export const rulingSchema = z
  .object({
    outcome: z.enum(OUTCOMES),
    tag: name.optional(),
    value: name.optional().describe('One certainty, state or type for every occurrence.'),
    concepts: z.array(conceptSchema).max(50).optional(),
    noneFits: z.boolean().optional(),
    note: noteSchema.optional(),
    publish: z.boolean().optional().describe('false keeps the ruling out of the addendum.'),
    occurrences: z
      .array(
        z.object({
          documentId: z.int32().positive(),
          start: offset,
          end: offset,
          parts: z.array(partSchema).min(1).max(50).optional().describe('What the span becomes. By default, itself.'),
          replace: z.boolean().optional().describe('Drops other spans that the parts overlap.'),
        }),
      )
      .min(1)
      .max(MOST_OCCURRENCES),
  })
  .refine(({ outcome, tag }) => (outcome === 'tag') === (tag !== undefined), 'a tag goes with the outcome "tag"');

export type RulingRequest = z.infer<typeof rulingSchema>;
export type Part = z.infer<typeof partSchema>;

export const ownRuleSchema = z.object({
  text: typedText(200).trim().optional().describe('The words that it is about. Without them, it is a general rule.'),
  outcome: z.enum(OUTCOMES).optional(),
  tag: name.optional(),
  note: noteSchema.min(1),
});
