import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { skipAnnotation } from '@/lib/server/editing/own-work';
import { annotationParams, route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Skip a document, with a reason for the lead',
  access: 'annotator',
  params: annotationParams,
  body: z.object({ reason: typedText(500).trim().min(1) }),
  handler: ({ scope, params, body }) => skipAnnotation(scope, params.annotationId, body.reason),
});
