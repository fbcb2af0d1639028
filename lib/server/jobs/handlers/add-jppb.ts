import { systemScope } from '../../access/authorize';
import { addJppb } from '../../banks/jppb';
import { chooseBank } from '../../banks/project-banks';
import type { JobHandler } from '../run-job';

/** A project that asked for JPPB uses it at once. */
export const run: JobHandler = async ({ job, progress }) => {
  const bankId = await addJppb({ userId: job.userId! }, progress);
  if (job.projectId) await chooseBank(await systemScope(job.projectId, job.userId), bankId, true);
  return { bankId };
};
