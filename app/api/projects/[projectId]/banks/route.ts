import { listProjectBanks } from '@/lib/server/banks/project-banks';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'List every bank, and whether the project uses it',
  access: 'lead',
  handler: async ({ scope, locale }) => ({ banks: await listProjectBanks(scope, locale) }),
});
