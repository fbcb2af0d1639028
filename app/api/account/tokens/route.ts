import { createToken, tokenSchema } from '@/lib/server/access/tokens';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Create an API token',
  access: 'user',
  body: tokenSchema,
  handler: ({ actor, body }) => createToken(actor, body),
});
