import * as z from 'zod';
import { markSchema, spanSchema } from '@/lib/core/span-schema';
import { linkSpans } from '@/lib/server/concepts/link-spans';
import { wordsSchema } from '@/lib/server/concepts/schemas';
import { MOST_OCCURRENCES } from '@/lib/server/concepts/unlinked';
import { batchResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Link spans of one group to the same concepts; an empty list says that none fits',
  access: 'expert',
  body: z.object({
    key: wordsSchema,
    spans: z
      .array(z.object({ annotationId: z.uuid(), spanId: spanSchema.shape.id }))
      .min(1)
      .max(MOST_OCCURRENCES),
    concepts: markSchema.shape.concepts.unwrap(),
  }),
  response: batchResponse,
  handler: ({ scope, body }) => linkSpans(scope, body),
});
