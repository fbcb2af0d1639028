import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { importChoicesSchema, uploadParams } from '@/lib/server/imports/schemas';
import { startImport } from '@/lib/server/imports/start-import';
import { discardUpload } from '@/lib/server/imports/uploaded';

export const POST = route({
  summary: 'Import an upload',
  access: 'lead',
  params: uploadParams,
  body: importChoicesSchema,
  response: z.object({ jobId: z.uuid() }),
  handler: async ({ scope, params, body }) => ({ jobId: await startImport(scope, params.uploadId, body) }),
});

export const DELETE = route({
  summary: 'Discard an upload',
  access: 'lead',
  params: uploadParams,
  handler: ({ scope, params }) => discardUpload(scope, params.uploadId),
});
