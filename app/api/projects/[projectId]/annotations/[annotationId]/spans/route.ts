import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { spansResponse } from '@/lib/server/http/responses';
import { annotationParams, route } from '@/lib/server/http/route';

export const GET = route({
  summary: "Read an annotation's spans",
  access: 'annotator',
  params: annotationParams,
  response: spansResponse,
  handler: async ({ scope, params }) => {
    const { revision, status, spans } = await readAnnotation(scope, params.annotationId);
    return { revision, status, spans };
  },
});
