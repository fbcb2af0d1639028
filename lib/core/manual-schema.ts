import * as z from 'zod';
import { isExample } from './example';
import { localizedSchema } from './localized-schema';

/** Text in the shorthand that `readExample` reads. */
const exampleSchema = z.string().min(1).refine(isExample, 'has a tag that is empty, unclosed or never opened');

export const examplePair = z.object({ ja: exampleSchema, en: exampleSchema });

/** Links and courses name things by it, so it outlives changes to their titles. */
export const slugSchema = z.string().regex(/^[a-z][a-z0-9-]{0,63}$/);

const mistakeKindSchema = z.enum(['missed', 'extra', 'tag', 'value', 'edges', 'split', 'merged', 'priority']);

const sectionSchema = z.object({
  id: slugSchema,
  /** The title of the chapter that starts here. */
  chapter: localizedSchema.optional(),
  title: localizedSchema,
  /** The editor shows the section beside the text for these tags. */
  tags: z.array(z.string()).default([]),
  /** The value of those tags' attribute that the section explains. */
  value: z.string().optional(),
  /** The kinds of mistake in practice that the section explains. */
  explains: z.array(mistakeKindSchema).default([]),
  summary: localizedSchema,
  points: z.array(localizedSchema).default([]),
  examples: z
    .array(
      z.object({
        right: examplePair,
        /** The same words as a novice might tag them. */
        wrong: examplePair.optional(),
        /** The rule that `wrong` breaks, if it is one that the program can check. */
        breaks: z.string().optional(),
      }),
    )
    .default([]),
});

export const manualSchema = z.object({
  sections: z
    .array(sectionSchema)
    .default([])
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'two sections have the same id'),
});

export type MistakeKind = z.infer<typeof mistakeKindSchema>;
export type ManualSection = z.infer<typeof sectionSchema>;
