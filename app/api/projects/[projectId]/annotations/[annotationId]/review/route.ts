import * as z from 'zod';
import { annotationParams, route } from '@/lib/server/http/route';
import { judgeWork } from '@/lib/server/review/judge-work';

export const POST = route({
  summary: 'Approve submitted work, or return it to its annotator',
  access: 'lead',
  params: annotationParams,
  body: z.object({ verdict: z.enum(['approved', 'returned']), revision: z.int().optional() }),
  handler: ({ scope, params, body }) => judgeWork(scope, params.annotationId, body.verdict, body.revision),
});
