import * as z from 'zod';
import { listRevisions, restoreRevision } from '@/lib/server/history/history';
import { annotationParams, route, rowId } from '@/lib/server/http/route';

export const GET = route({
  summary: "List an annotation's revisions, newest first",
  access: 'lead',
  params: annotationParams,
  query: z.object({ page: rowId.optional() }),
  handler: ({ scope, params, query }) => listRevisions(scope, params.annotationId, query.page),
});

export const POST = route({
  summary: 'Restore an earlier revision, as a new one',
  access: 'lead',
  params: annotationParams,
  body: z.object({ revision: z.int32().min(0) }),
  handler: ({ scope, params, body }) => restoreRevision(scope, params.annotationId, body.revision),
});
