import { startCheck } from '@/lib/server/consistency/start-check';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Start a consistency check of the final annotations',
  access: 'lead',
  handler: async ({ scope }) => ({ jobId: await startCheck(scope) }),
});
