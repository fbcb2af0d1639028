import * as z from 'zod';
import { redeemLink } from '@/lib/server/access/links';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Use a one-time link',
  access: 'public',
  body: z.looseObject({ secret: z.string().max(100) }),
  handler: ({ body, actor }) => redeemLink(body.secret, body, actor),
});
