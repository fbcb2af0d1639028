import * as z from 'zod';
import { describeLink } from '@/lib/server/access/links';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Say what a one-time link is for',
  access: 'public',
  body: z.object({ secret: z.string().max(100) }),
  handler: ({ body }) => describeLink(body.secret),
});
