import { openAnnotation } from '@/lib/server/editing/open-annotation';
import { annotationParams, route } from '@/lib/server/http/route';

export const GET = route({
  summary: "Open an annotation: its document's text, its spans and its suggestions",
  access: 'annotator',
  params: annotationParams,
  handler: ({ scope, params }) => openAnnotation(scope, params.annotationId),
});
