import * as z from 'zod';
import { changeUser } from '@/lib/server/access/users';
import { route } from '@/lib/server/http/route';

export const PATCH = route({
  summary: 'Disable a user, or make them an admin',
  access: 'admin',
  params: z.object({ userId: z.uuid() }),
  body: z.object({ admin: z.boolean().optional(), disabled: z.boolean().optional() }),
  handler: ({ actor, params, body }) => changeUser(actor, params.userId, body),
});
