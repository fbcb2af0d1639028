import { systemScope } from '../../access/authorize';
import { db } from '../../database/client';
import { buildRelease } from '../../releases/build-release';
import { freezeRelease } from '../../releases/freeze-release';
import { deleteRelease } from '../../releases/read-releases';
import { releaseChoicesSchema } from '../../releases/schemas';
import type { JobHandler } from '../run-job';

/** A release whose files cannot be made, or whose job is cancelled, is taken back. */
export const run: JobHandler = async ({ job: { id, projectId, userId, payload }, progress }) => {
  const scope = await systemScope(projectId!, userId);
  if (!(await db().release.count({ where: { id } })))
    await freezeRelease(scope, id, releaseChoicesSchema.parse(payload), progress);
  try {
    await buildRelease(id, progress);
  } catch (error) {
    await deleteRelease(scope, id);
    throw error;
  }
  return { releaseId: id };
};
