import { route } from '@/lib/server/http/route';
import { addRule } from '@/lib/server/pending/addendum';
import { ownRuleSchema } from '@/lib/server/pending/schemas';

export const POST = route({
  summary: "Add a lead's own rule to the addendum",
  access: 'lead',
  body: ownRuleSchema,
  handler: ({ scope, body }) => addRule(scope, body),
});
