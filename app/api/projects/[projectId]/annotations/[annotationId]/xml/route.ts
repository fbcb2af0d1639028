import { previewXml } from '@/lib/server/editing/preview-xml';
import { annotationParams, route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Preview an annotation as inline XML',
  access: 'annotator',
  params: annotationParams,
  handler: ({ scope, params }) => previewXml(scope, params.annotationId),
});
