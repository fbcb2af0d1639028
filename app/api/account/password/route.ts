import * as z from 'zod';
import { changePassword, passwordSchema } from '@/lib/server/access/passwords';
import { route } from '@/lib/server/http/route';

export const PUT = route({
  summary: 'Change your password',
  access: 'user',
  body: z.object({ current: z.string().max(1000), password: passwordSchema }),
  handler: ({ actor, body }) => changePassword(actor, body.current, body.password),
});
