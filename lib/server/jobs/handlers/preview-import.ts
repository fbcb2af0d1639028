import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { systemScope } from '../../access/authorize';
import { previewImport, storePreview } from '../../imports/preview-import';
import { openUpload, uploadJobSchema } from '../../imports/uploaded';
import type { JobHandler } from '../run-job';

const payloadSchema = uploadJobSchema.extend({ whole: z.boolean(), ticket: z.string() });

export const run: JobHandler = async ({ job, progress }) => {
  const { uploadId, choices, whole, ticket } = payloadSchema.parse(job.payload);
  const scope = await systemScope(job.projectId!, job.userId);
  const { inputs, report } = await openUpload(scope, uploadId, progress);
  const preview = await previewImport(scope, inputs, choices, { whole, onProgress: report });
  // A preview reports a file's faults as its findings, but this one is not the file's.
  if (preview.error?.code === 'cancelled') throw new ShokenError('cancelled', preview.error.message);
  await storePreview(uploadId, ticket, preview);
};
