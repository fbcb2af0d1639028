import * as z from 'zod';
import { confirmSecondFactor, offerSecondFactor, removeSecondFactor } from '@/lib/server/access/second-factor';
import { route } from '@/lib/server/http/route';

const body = z.object({ code: z.string().max(20) });

export const POST = route({
  summary: 'Get a secret for an authenticator app',
  access: 'user',
  enrolling: true,
  handler: ({ actor }) => offerSecondFactor(actor),
});

export const PUT = route({
  summary: 'Switch your second factor on',
  access: 'user',
  enrolling: true,
  body,
  handler: ({ actor, body }) => confirmSecondFactor(actor, body.code),
});

export const DELETE = route({
  summary: 'Switch your second factor off',
  access: 'user',
  body,
  handler: ({ actor, body }) => removeSecondFactor(actor, body.code),
});
