import * as z from 'zod';
import { patternSchema } from './pattern-schema';

const cueSchema = z.object({
  value: z.string().min(1),
  /** In the span's own words, on one side of it in its sentence, or at the head of its section. */
  where: z.enum(['inside', 'before', 'after', 'heading']),
  patterns: z.array(patternSchema).min(1),
  /** Only for these tags. */
  tags: z.array(z.string()).optional(),
  /** Yields to the section's heading. */
  weak: z.boolean().default(false),
});

const attributeCuesSchema = z.object({
  attribute: z.string().min(1),
  /** Proposed when no cue is found. */
  fallback: z.string().min(1),
  /** Whether a value that differs from its cue's draws advice. */
  advise: z.boolean().default(false),
  /** Ends a clause: no cue beyond it counts. */
  stop: patternSchema.optional(),
  /** For these tags the sentence's last cue wins, across clauses, up to their own `stop`. */
  lastWins: z.object({ tags: z.array(z.string()), stop: patternSchema.optional() }).optional(),
  cues: z.array(cueSchema),
});

/** The words that decide attribute values. docs/guideline-file.md says how they are matched. */
export const cuesSchema = z.object({
  /** Tags whose words may be cues for their neighbours. Other spans read as a run of `□`. */
  readable: z.array(z.string()).default([]),
  /** Matches the whole gap between two items of a list, which share one predicate. */
  list: patternSchema.optional(),
  attributes: z.array(attributeCuesSchema).default([]),
});

export type AttributeCues = z.infer<typeof attributeCuesSchema>;
export type Cue = z.infer<typeof cueSchema>;
