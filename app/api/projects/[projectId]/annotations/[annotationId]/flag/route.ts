import * as z from 'zod';
import { extentSchema } from '@/lib/core/span-schema';
import { flagDocument } from '@/lib/server/editing/own-work';
import { annotationParams, route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Flag personal data, which hides the document until a lead masks or clears it',
  access: 'annotator',
  params: annotationParams,
  body: z.object({ place: extentSchema.optional() }),
  handler: ({ scope, params, body }) => flagDocument(scope, params.annotationId, body.place),
});
