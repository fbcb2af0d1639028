import * as z from 'zod';
import { MOST_QUERIES } from '@/lib/normalize/candidate';
import { candidatesFor } from '@/lib/server/concepts/candidates';
import { candidateSchema, querySchema } from '@/lib/server/concepts/schemas';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Rank concepts for the words of spans, with the project's confirmations first",
  access: 'annotator',
  reads: true,
  body: z.object({ queries: z.array(querySchema).max(MOST_QUERIES), top: z.int().min(1).max(30).optional() }),
  response: z.object({ candidates: z.array(z.array(candidateSchema)) }),
  handler: async ({ scope, body }) => ({ candidates: await candidatesFor(scope, body.queries, body.top) }),
});
