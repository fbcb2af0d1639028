import { reopenAnnotation } from '@/lib/server/editing/own-work';
import { annotationParams, route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Reopen your submitted work, unless it has been reviewed',
  access: 'annotator',
  params: annotationParams,
  handler: ({ scope, params }) => reopenAnnotation(scope, params.annotationId),
});
