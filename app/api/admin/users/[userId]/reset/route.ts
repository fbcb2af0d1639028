import * as z from 'zod';
import { resetAccount } from '@/lib/server/access/users';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Make a link that sets a user's password, and optionally clear their second factor",
  access: 'admin',
  params: z.object({ userId: z.uuid() }),
  body: z.object({ secondFactor: z.boolean().default(false) }),
  handler: async ({ actor, params, body }) => ({ path: await resetAccount(actor, params.userId, body) }),
});
