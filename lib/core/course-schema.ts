import * as z from 'zod';
import { localizedSchema } from './localized-schema';
import { examplePair, slugSchema } from './manual-schema';

const exerciseSchema = z.object({
  id: slugSchema,
  title: localizedSchema,
  /** The manual sections to read first. */
  read: z.array(slugSchema).default([]),
  /** The document with its right tags, in each language that it can be taken in. */
  answer: examplePair,
});

/** A course is apart from its guideline because guidelines go to the browser, and answers must not. */
export const courseSchema = z
  .object({
    /** The name of the guideline that it teaches. */
    guideline: z.string().min(1),
    /** Who wrote it. */
    source: z.string().max(200).optional(),
    lessons: z.array(exerciseSchema).min(1).max(100),
    test: z.array(exerciseSchema).min(1).max(100),
  })
  .refine(
    ({ lessons, test }) => new Set([...lessons, ...test].map(({ id }) => id)).size === lessons.length + test.length,
    'two exercises have the same id',
  );

export type Course = z.infer<typeof courseSchema>;
export type Exercise = z.infer<typeof exerciseSchema>;
