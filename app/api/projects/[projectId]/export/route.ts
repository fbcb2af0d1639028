import { downloadExport } from '@/lib/server/exports/open-export';
import { exportQuerySchema } from '@/lib/server/exports/schemas';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Download the corpus. The headers Shoken-Documents and Shoken-Left-Out give the counts',
  access: 'lead',
  query: exportQuerySchema,
  handler: ({ scope, query, request }) => downloadExport(scope, query, request.signal),
});
