import { systemScope } from '../../access/authorize';
import { takeSnapshot, type SnapshotName } from '../../quality/snapshots';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job }) => {
  await takeSnapshot(await systemScope(job.projectId!, job.userId), (job.payload as { name: SnapshotName }).name);
};
