import { annotationParams, route } from '@/lib/server/http/route';
import { rulingsFor } from '@/lib/server/pending/rulings-for';

export const GET = route({
  summary: "List the rulings on words of an annotation's document",
  access: 'annotator',
  params: annotationParams,
  handler: async ({ scope, params }) => ({ matches: await rulingsFor(scope, params.annotationId) }),
});
