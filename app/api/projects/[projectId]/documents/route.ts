import * as z from 'zod';
import { changeDocuments, changeSchema } from '@/lib/server/documents/change-documents';
import { documentFilterSchema } from '@/lib/server/documents/filter-documents';
import { findDocuments } from '@/lib/server/documents/list-documents';
import { documentSchema, readDocuments } from '@/lib/server/documents/read-documents';
import { route, rowId } from '@/lib/server/http/route';

export const GET = route({
  summary: 'List documents with their final spans, in import order. Pass `next` as `after` for the next page.',
  access: 'lead',
  query: documentFilterSchema.extend({
    after: rowId.optional(),
    limit: z.coerce.number().int().min(1).max(200).default(50),
  }),
  response: z.object({ documents: z.array(documentSchema), next: z.int().nullable() }),
  handler: async ({ scope, query: { after, limit, ...filter } }) => {
    const ids = await findDocuments(scope, filter, { after, limit: limit + 1 });
    const documents = await readDocuments(scope, ids.slice(0, limit));
    return { documents, next: ids.length > limit ? ids[limit - 1] : null };
  },
});

export const PATCH = route({
  summary: 'Assign, prioritize, staff, take back, unflag or make gold any number of documents',
  access: 'lead',
  body: changeSchema,
  response: z.union([z.object({ changed: z.int(), unchanged: z.int() }), z.object({ jobId: z.uuid() })]),
  handler: ({ scope, body }) => changeDocuments(scope, body),
});
