import * as z from 'zod';
import { LIMITS } from '@/lib/core/limits';
import { dictionaryTerms } from '@/lib/server/concepts/candidates';
import { matchSchema } from '@/lib/server/concepts/schemas';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Find every phrase of the project's banks in a text",
  access: 'annotator',
  reads: true,
  // A character may take two UTF-16 units.
  body: z.object({ text: z.string().max(LIMITS.documentCharacters * 2) }),
  response: z.object({ matches: z.array(matchSchema) }),
  handler: async ({ scope, body }) => ({ matches: await dictionaryTerms(scope, body.text) }),
});
