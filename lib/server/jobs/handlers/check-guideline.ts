import { systemScope } from '../../access/authorize';
import { scanProject } from '../../guideline-upgrade/scan';
import type { Upgrade } from '../../guideline-upgrade/upgrade';
import { loadGuideline } from '../../projects/guidelines';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job, progress }) => {
  const scope = await systemScope(job.projectId!, job.userId);
  const to = await loadGuideline((job.payload as Upgrade).toId);
  const { impacts } = await scanProject(scope, { from: scope.guideline, to }, progress);
  return { impacts };
};
