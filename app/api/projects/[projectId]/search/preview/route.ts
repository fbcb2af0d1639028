import { route } from '@/lib/server/http/route';
import { previewBulk } from '@/lib/server/search/bulk-edit';
import { bulkSchema } from '@/lib/server/search/schemas';

export const POST = route({
  summary: 'Tell what a bulk edit would do to each search result',
  access: 'lead',
  reads: true,
  body: bulkSchema,
  handler: async ({ scope, body }) => ({ outcomes: await previewBulk(scope, body) }),
});
