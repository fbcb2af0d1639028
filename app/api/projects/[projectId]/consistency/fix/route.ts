import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { findingIdSchema, fixFinding } from '@/lib/server/consistency/settle-finding';
import { route } from '@/lib/server/http/route';

const name = typedText(64).min(1).optional();

export const POST = route({
  summary: "Apply a finding's proposal; `choice` gives it another tag or value, or removes the spans",
  access: 'lead',
  body: findingIdSchema.extend({
    choice: z.object({ tag: name, value: name, remove: z.boolean().optional() }).optional(),
  }),
  handler: ({ scope, body: { choice, ...id } }) => fixFinding(scope, id, choice),
});
