import { annotationParams, route, rowId } from '@/lib/server/http/route';
import { removeComment } from '@/lib/server/review/feedback';

export const DELETE = route({
  summary: 'Delete a review comment',
  access: 'lead',
  params: annotationParams.extend({ commentId: rowId }),
  handler: ({ scope, params }) => removeComment(scope, params.annotationId, params.commentId),
});
