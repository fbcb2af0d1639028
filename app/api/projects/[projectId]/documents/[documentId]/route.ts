import { documentSchema, readDocuments } from '@/lib/server/documents/read-documents';
import { notFound } from '@/lib/server/failures';
import { documentParams, route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Read a document with its final spans',
  access: 'lead',
  params: documentParams,
  response: documentSchema,
  handler: async ({ scope, params }) => {
    const [document] = await readDocuments(scope, [params.documentId]);
    if (!document) throw notFound();
    return document;
  },
});
