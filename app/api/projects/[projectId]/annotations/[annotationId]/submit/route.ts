import * as z from 'zod';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { annotationParams, route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Submit your work on a document',
  access: 'annotator',
  params: annotationParams,
  body: z.object({ revision: z.int().optional() }),
  handler: ({ scope, params, body }) => submitAnnotation(scope, params.annotationId, body.revision),
});
