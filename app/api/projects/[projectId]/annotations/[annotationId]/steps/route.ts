import * as z from 'zod';
import { stepSchema } from '@/lib/core/span-schema';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { savedResponse } from '@/lib/server/http/responses';
import { annotationParams, route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Change spans. Each step applies once, however often it is sent',
  access: 'annotator',
  params: annotationParams,
  body: z.object({ steps: z.array(stepSchema).max(1000), activeMs: z.number().min(0).max(86_400_000).default(0) }),
  response: savedResponse,
  handler: ({ scope, params, body }) => saveSteps(scope, params.annotationId, body.steps, Math.round(body.activeMs)),
});
