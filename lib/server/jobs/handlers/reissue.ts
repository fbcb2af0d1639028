import { db } from '../../database/client';
import { buildRelease } from '../../releases/build-release';
import type { JobHandler } from '../run-job';

/** Makes the files of each of the project's releases that has none. */
export const run: JobHandler = async ({ job, progress }) => {
  const waiting = await db().release.findMany({
    where: { projectId: job.projectId!, card: null },
    select: { id: true },
  });
  for (const { id } of waiting) await buildRelease(id, progress);
};
