import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { systemScope } from '../../access/authorize';
import { explainFailure } from '../../failures';
import { importFiles } from '../../imports/import-files';
import { listImports } from '../../imports/read-imports';
import { importSummarySchema } from '../../imports/schemas';
import { discardUpload, openUpload, uploadJobSchema } from '../../imports/uploaded';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job: { id, projectId, userId, payload }, progress }) => {
  const { uploadId, choices, once } = uploadJobSchema.extend({ once: z.boolean().optional() }).parse(payload);
  const scope = await systemScope(projectId!, userId);
  try {
    const [earlier] = await listImports(scope, id);
    const { inputs, report } = earlier ? { inputs: [] } : await openUpload(scope, uploadId, progress);
    const summary = earlier ?? (await importFiles(scope, inputs, choices, { id, onProgress: report }));
    await discardUpload(scope, uploadId);
    return importSummarySchema.parse(summary);
  } catch (error) {
    const { code, localized, status, details } = explainFailure(error);
    if (once && code !== 'database-unavailable') await discardUpload(scope, uploadId);
    // Other details may quote a table's rows, which a job's row must not hold.
    const { file, line } = (details ?? {}) as { file?: string; line?: number };
    throw new ShokenError(code, localized, status, { file, line, status });
  }
};
