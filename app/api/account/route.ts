import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { rename } from '@/lib/server/access/users';
import { route } from '@/lib/server/http/route';

export const PATCH = route({
  summary: 'Change your name',
  access: 'user',
  body: z.object({ name: typedText(100).trim().min(1) }),
  handler: ({ actor, body }) => rename(actor, body.name),
});
