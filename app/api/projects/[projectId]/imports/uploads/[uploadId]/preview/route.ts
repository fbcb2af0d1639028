import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { readPreview, startPreview } from '@/lib/server/imports/preview-import';
import { importChoicesSchema, uploadParams } from '@/lib/server/imports/schemas';

export const POST = route({
  summary: 'Work out what importing an upload would do',
  access: 'lead',
  params: uploadParams,
  body: importChoicesSchema.extend({ whole: z.boolean().optional().describe('Read past the first 5,000 documents') }),
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope, params, body: { whole, ...choices } }) => ({
    jobId: await startPreview(scope, params.uploadId, choices, whole),
  }),
});

export const GET = route({
  summary: "Read an upload's preview, once its job is done",
  access: 'lead',
  params: uploadParams,
  handler: ({ scope, params }) => readPreview(scope, params.uploadId),
});
