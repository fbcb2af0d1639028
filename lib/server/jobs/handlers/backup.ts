import { keepBackup } from '../../backups/backups';
import type { JobHandler } from '../run-job';

export const run: JobHandler = ({ job }) => keepBackup({ userId: job.userId! }, 'manual');
