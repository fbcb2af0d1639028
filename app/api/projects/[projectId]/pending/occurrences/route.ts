import * as z from 'zod';
import { occurrenceResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { listOccurrences } from '@/lib/server/pending/list-queue';
import { queueViewSchema, termSchema } from '@/lib/server/pending/schemas';

export const POST = route({
  summary: 'List the occurrences of one term of the Pending queue',
  access: 'expert',
  reads: true,
  body: z.object({ term: termSchema, view: queueViewSchema }),
  response: z.object({ occurrences: z.array(occurrenceResponse) }),
  handler: async ({ scope, body }) => ({ occurrences: await listOccurrences(scope, body.term, body.view) }),
});
