import * as z from 'zod';
import { extentSchema } from '@/lib/core/span-schema';
import { documentParams, route } from '@/lib/server/http/route';
import { maskDocument } from '@/lib/server/privacy/mask';

export const POST = route({
  summary: 'Mask personal data in a document, for good',
  access: 'lead',
  params: documentParams,
  body: z.object({
    extents: z.array(extentSchema).min(1).max(200),
    everywhere: z.boolean().default(true),
  }),
  handler: ({ scope, params, body }) => maskDocument(scope, params.documentId, body.extents, body.everywhere),
});
