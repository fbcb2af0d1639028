import { ruledResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { applyRulings } from '@/lib/server/pending/rule';
import { rulingSchema } from '@/lib/server/pending/schemas';

export const POST = route({
  summary: 'Rule on occurrences: give a tag, remove them, or leave them Pending',
  access: 'expert',
  body: rulingSchema,
  response: ruledResponse,
  handler: ({ scope, body }) => applyRulings(scope, [body]),
});
