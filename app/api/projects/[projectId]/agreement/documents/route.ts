import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';
import { agreementByDocument } from '@/lib/server/quality/agreement';

export const GET = route({
  summary: "Download each document's agreement as CSV",
  access: 'lead',
  handler: ({ scope }) => download('agreement.csv', 'text/csv; charset=utf-8', agreementByDocument(scope)),
});
