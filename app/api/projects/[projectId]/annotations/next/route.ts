import * as z from 'zod';
import { openNext } from '@/lib/server/editing/open-annotation';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Claim and open your next document. `opening` is null if there is no work',
  access: 'annotator',
  body: z.object({ except: z.array(z.uuid()).max(1).default([]) }),
  handler: async ({ scope, body }) => ({ opening: await openNext(scope, body.except) }),
});
