import * as z from 'zod';
import { dismissFinding, findingIdSchema } from '@/lib/server/consistency/settle-finding';
import { route } from '@/lib/server/http/route';

export const PUT = route({
  summary: 'Dismiss a finding, or bring it back',
  access: 'lead',
  body: findingIdSchema.extend({ dismissed: z.boolean() }),
  handler: ({ scope, body: { dismissed, ...id } }) => dismissFinding(scope, id, dismissed),
});
