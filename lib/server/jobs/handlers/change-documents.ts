import { systemScope } from '../../access/authorize';
import { applyAction, type DocumentAction } from '../../documents/change-documents';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job, progress }) => {
  const { action, documentIds } = job.payload as { action: DocumentAction; documentIds: number[] };
  return applyAction(await systemScope(job.projectId!, job.userId), action, documentIds, progress);
};
