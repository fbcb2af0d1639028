import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { route } from '@/lib/server/http/route';
import { BUNDLE } from '@/lib/server/imports/bundle';
import { storeUpload } from '@/lib/server/uploads/uploads';

export const POST = route({
  summary: 'Upload files to preview and import. The body is the file',
  access: 'lead',
  query: z.object({
    name: typedText(255)
      .default(BUNDLE)
      .describe('Without it, the body is a line of JSON, [[path, size], …], and then the bytes of those files'),
  }),
  response: z.object({ uploadId: z.uuid() }),
  handler: async ({ scope, query, request }) => ({
    uploadId: await storeUpload(query.name, request, scope.project.id),
  }),
});
