import * as z from 'zod';
import { revokeToken } from '@/lib/server/access/tokens';
import { route } from '@/lib/server/http/route';

export const DELETE = route({
  summary: 'Revoke an API token',
  access: 'user',
  params: z.object({ tokenId: z.uuid() }),
  handler: ({ actor, params }) => revokeToken(actor, params.tokenId),
});
