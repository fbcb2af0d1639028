import * as z from 'zod';
import { wordsSchema } from '@/lib/server/concepts/schemas';
import { listUnlinked } from '@/lib/server/concepts/unlinked';
import { unlinkedResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Group the final spans that have no concept by their words, most frequent first',
  access: 'expert',
  reads: true,
  body: z.object({ filter: wordsSchema.optional() }),
  response: unlinkedResponse,
  handler: ({ scope, body }) => listUnlinked(scope, body.filter),
});
