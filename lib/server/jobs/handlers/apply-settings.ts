import { applySettings } from '../../projects/settings';
import type { JobHandler } from '../run-job';

export const run: JobHandler = ({ job, progress }) => applySettings(job.projectId!, progress);
