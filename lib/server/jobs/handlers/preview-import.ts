import { z } from 'zod';
import { systemScope } from '../../access/authorize';
import { previewImport, storePreview } from '../../imports/preview-import';
import { openUpload, uploadJobSchema } from '../../imports/uploaded';
import type { JobHandler } from '../run-job';

const payloadSchema = uploadJobSchema.extend({ whole: z.boolean(), ticket: z.string() });

export const run: JobHandler = async ({ job, progress }) => {
  const { uploadId, choices, whole, ticket } = payloadSchema.parse(job.payload);
  const scope = await systemScope(job.projectId!, job.userId);
  const { inputs, report } = await openUpload(scope, uploadId, progress);
  await storePreview(uploadId, ticket, await previewImport(scope, inputs, choices, { whole, onProgress: report }));
};
