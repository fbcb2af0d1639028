import * as z from 'zod';
import { LIMITS } from '@/lib/core/limits';
import { extentSchema } from '@/lib/core/span-schema';
import { lookUpExtent } from '@/lib/server/concepts/candidates';
import { matchSchema } from '@/lib/server/concepts/schemas';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Say whether part of a text is a phrase of the project's banks, or lies inside a longer one",
  access: 'annotator',
  reads: true,
  body: z.object({ text: z.string().max(LIMITS.documentCharacters * 2), extent: extentSchema }),
  response: z.object({ exact: matchSchema.optional(), around: matchSchema.optional() }),
  handler: ({ scope, body }) => lookUpExtent(scope, body.text, body.extent),
});
