import * as z from 'zod';
import { searchConcepts } from '@/lib/server/concepts/candidates';
import { candidateSchema, wordsSchema } from '@/lib/server/concepts/schemas';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Find concepts by part of a name, a phrase or an ICD-10 code',
  access: 'annotator',
  reads: true,
  body: z.object({ text: wordsSchema }),
  response: z.object({ candidates: z.array(candidateSchema) }),
  handler: async ({ scope, body }) => ({ candidates: await searchConcepts(scope, body.text) }),
});
