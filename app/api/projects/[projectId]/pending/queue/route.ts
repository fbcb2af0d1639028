import { queueResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { listQueue } from '@/lib/server/pending/list-queue';
import { queueQuerySchema } from '@/lib/server/pending/schemas';

export const POST = route({
  summary: 'List the terms that await a ruling, most frequent first',
  access: 'expert',
  reads: true,
  body: queueQuerySchema,
  response: queueResponse,
  handler: ({ scope, body }) => listQueue(scope, body),
});
