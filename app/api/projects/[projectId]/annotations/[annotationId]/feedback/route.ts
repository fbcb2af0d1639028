import { annotationParams, route } from '@/lib/server/http/route';
import { addComment, commentSchema, readFeedback } from '@/lib/server/review/feedback';

export const GET = route({
  summary: 'Read the corrections and comments on an annotation',
  access: 'annotator',
  params: annotationParams,
  handler: ({ scope, params }) => readFeedback(scope, params.annotationId),
});

export const POST = route({
  summary: 'Comment on an annotator’s work, or on an extent of it',
  access: 'lead',
  params: annotationParams,
  body: commentSchema,
  handler: ({ scope, params, body }) => addComment(scope, params.annotationId, body),
});
