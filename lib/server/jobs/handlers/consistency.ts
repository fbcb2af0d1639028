import { systemScope } from '../../access/authorize';
import { checkCorpus } from '../../consistency/check-corpus';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job, progress }) => checkCorpus(await systemScope(job.projectId!), progress);
