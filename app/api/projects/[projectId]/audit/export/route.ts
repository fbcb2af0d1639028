import { auditFilterSchema, exportAudit } from '@/lib/server/audit/search';
import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: "Download a project's audit log as CSV",
  access: 'lead',
  query: auditFilterSchema,
  handler: ({ scope, query }) => download('audit.csv', 'text/csv; charset=utf-8', exportAudit(scope, query)),
});
