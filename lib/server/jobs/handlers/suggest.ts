import { systemScope } from '../../access/authorize';
import { tagAhead } from '../../suggestions/tag-ahead';
import type { JobHandler } from '../run-job';

/** Someone has a document open that has no suggestions yet. */
export const run: JobHandler = async ({ job, progress }) => tagAhead(await systemScope(job.projectId!), { progress });
