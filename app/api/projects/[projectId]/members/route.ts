import { route } from '@/lib/server/http/route';
import { listWorkloads } from '@/lib/server/people/members';

export const GET = route({
  summary: 'List the members, with the work that each holds',
  access: 'lead',
  handler: async ({ scope }) => ({ members: await listWorkloads(scope) }),
});
