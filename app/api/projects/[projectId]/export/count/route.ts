import { exportCountsSchema, selectionQuerySchema } from '@/lib/server/exports/schemas';
import { countExport } from '@/lib/server/exports/select-documents';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Count the documents that an export would hold and leave out',
  access: 'lead',
  query: selectionQuerySchema,
  response: exportCountsSchema,
  handler: ({ scope, query }) => countExport(scope, query),
});
