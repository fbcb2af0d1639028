import * as z from 'zod';
import { cuesSchema } from './cues-schema';
import { localizedSchema } from './localized-schema';
import { manualSchema } from './manual-schema';
import { patternSchema } from './pattern-schema';

/** Valid as an XML name. */
const name = z.string().regex(/^[A-Za-z][\w-]{0,63}$/);

const valueSchema = z.object({
  name,
  label: localizedSchema,
  /** Shown on the span, beside its tag. */
  sign: localizedSchema,
  aliases: z.array(name).default([]),
});

const tagSchema = z.object({
  name,
  label: localizedSchema,
  bratName: name,
  key: z.string().regex(/^[A-Z]$/),
  colour: z.string().regex(/^#[0-9a-f]{6}$/i),
  /** The higher one stays whole where two spans meet. */
  priority: z.int().default(0),
  attribute: z.object({ name, required: z.boolean() }).optional(),
  concepts: z.boolean().default(false),
  /** The tag that should stand in the same sentence, as a key does beside its value. */
  partner: name.optional(),
});

export const guidelineSchema = z
  .object({
    name: z.string().min(1).max(100),
    version: z.string().min(1).max(40),
    title: localizedSchema,
    attributes: z.array(z.object({ name, label: localizedSchema, values: z.array(valueSchema).min(1).max(9) })),
    tags: z.array(tagSchema).min(1),
    pendingTag: name,
    /** The tag of body sites, which inform concept suggestions. */
    siteTag: name.optional(),
    /** Each pattern must match a span's whole text, after NFKC and without white space. */
    tnm: z.object({ tag: name, strict: patternSchema, loose: patternSchema }).optional(),
    /** Particles and signs that are trimmed where a span is cut. */
    trim: z.array(z.string().min(1)).default([]),
    cues: cuesSchema.optional(),
    manual: manualSchema.optional(),
  })
  .superRefine(({ tags, attributes, pendingTag, siteTag, tnm }, context) => {
    for (const field of ['name', 'bratName', 'key'] as const) {
      if (new Set(tags.map((tag) => tag[field].toLowerCase())).size < tags.length) {
        context.addIssue(`two tags have the same ${field}`);
      }
    }
    for (const named of [pendingTag, siteTag, tnm?.tag, ...tags.map((tag) => tag.partner)]) {
      if (named && !tags.some((tag) => tag.name === named)) context.addIssue(`"${named}" is not among the tags`);
    }
    for (const { attribute } of tags) {
      if (attribute && !attributes.some(({ name }) => name === attribute.name)) {
        context.addIssue(`"${attribute.name}" is not among the attributes`);
      }
    }
  });

export type GuidelineData = z.infer<typeof guidelineSchema>;
