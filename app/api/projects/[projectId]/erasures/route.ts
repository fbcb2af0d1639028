import { route } from '@/lib/server/http/route';
import { eraseDocuments, erasureSchema } from '@/lib/server/privacy/erase';

export const POST = route({
  summary: "Erase a document, or all of a group's, for good. The answer names the backups that still hold them",
  access: 'lead',
  body: erasureSchema,
  handler: ({ scope, body }) => eraseDocuments(scope, body),
});
