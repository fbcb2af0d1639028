import { auditFilterSchema, exportAudit } from '@/lib/server/audit/search';
import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Download the whole audit log as CSV',
  access: 'admin',
  query: auditFilterSchema,
  handler: ({ actor, query }) => download('audit.csv', 'text/csv; charset=utf-8', exportAudit(actor, query)),
});
