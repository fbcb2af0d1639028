import * as z from 'zod';
import { rateSchema, removeRate, setRate } from '@/lib/server/cost/rates';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Set a rate from a month onward',
  access: 'lead',
  body: rateSchema,
  handler: ({ scope, body }) => setRate(scope, body),
});

export const DELETE = route({
  summary: 'Remove a rate',
  access: 'lead',
  body: z.object({ id: z.int32() }),
  handler: ({ scope, body }) => removeRate(scope, body.id),
});
