import { systemScope } from '../../access/authorize';
import { experimentOn } from '../../suggestions/experiment';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job, progress }) =>
  experimentOn(await systemScope(job.projectId!, job.userId), progress);
