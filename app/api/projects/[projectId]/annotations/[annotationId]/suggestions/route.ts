import * as z from 'zod';
import { extentSchema, markSchema } from '@/lib/core/span-schema';
import { annotationParams, route } from '@/lib/server/http/route';
import { setRejected, suggestionsFor } from '@/lib/server/suggestions/suggestions-for';

export const GET = route({
  summary: 'Read the suggestions for your unfinished work',
  access: 'annotator',
  params: annotationParams,
  response: z.object({ suggestions: z.array(markSchema), waiting: z.boolean() }),
  handler: ({ scope, params }) => suggestionsFor(scope, params.annotationId),
});

export const PUT = route({
  summary: 'Reject a suggestion for good, or take that back',
  access: 'annotator',
  params: annotationParams,
  body: extentSchema.extend({ rejected: z.boolean() }),
  handler: ({ scope, params, body }) => setRejected(scope, params.annotationId, body, body.rejected),
});
