import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { importReportSchema, noticeQuerySchema, readImport } from '@/lib/server/imports/read-imports';

export const GET = route({
  summary: 'Read an import, with what it repaired, left out or assumed',
  access: 'lead',
  params: z.object({ importId: z.uuid() }),
  query: noticeQuerySchema,
  response: importReportSchema,
  handler: ({ scope, params, query }) => readImport(scope, params.importId, query),
});
