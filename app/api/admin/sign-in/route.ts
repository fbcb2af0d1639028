import { policySchema, savePolicy } from '@/lib/server/access/sign-in-settings';
import { route } from '@/lib/server/http/route';

export const PUT = route({
  summary: 'Set the sign-in policy',
  access: 'admin',
  body: policySchema,
  handler: ({ actor, body }) => savePolicy(actor, body),
});
