import { systemScope } from '../../access/authorize';
import { upgradeGuideline, type Upgrade } from '../../guideline-upgrade/upgrade';
import { scheduleLearning } from '../../suggestions/schedule';
import type { JobHandler } from '../run-job';

export const run: JobHandler = async ({ job, progress }) => {
  const scope = await systemScope(job.projectId!, job.userId);
  const upgrade = job.payload as Upgrade;
  // An earlier attempt may have committed just before a crash.
  const result = scope.project.guidelineId === upgrade.toId ? {} : await upgradeGuideline(scope, upgrade, progress);
  await scheduleLearning(scope.project.id);
  return result;
};
