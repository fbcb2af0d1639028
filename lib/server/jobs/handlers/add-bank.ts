import { addUploadedBank, newBankSchema } from '../../banks/upload-bank';
import type { JobHandler } from '../run-job';

export const run: JobHandler = ({ job, progress }) =>
  addUploadedBank({ userId: job.userId! }, newBankSchema.parse(job.payload), progress);
