import * as z from 'zod';
import { columnMappingSchema } from '@/lib/normalize/column-mapping';
import { previewUpload } from '@/lib/server/banks/upload-bank';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Read an uploaded bank's first rows, under the given or the detected columns",
  access: 'admin',
  reads: true,
  params: z.object({ uploadId: z.uuid() }),
  body: z.object({ mapping: columnMappingSchema.optional() }),
  handler: ({ params, body }) => previewUpload(params.uploadId, body.mapping),
});
