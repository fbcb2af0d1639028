import { sampleUpload } from '../../banks/upload-bank';
import type { JobHandler } from '../run-job';

export const run: JobHandler = ({ job }) => sampleUpload((job.payload as { uploadId: string }).uploadId);
