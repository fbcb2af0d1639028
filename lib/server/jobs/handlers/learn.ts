import { systemScope } from '../../access/authorize';
import { db } from '../../database/client';
import { retrain } from '../../suggestions/retrain';
import { usesModel } from '../../suggestions/schedule';
import { tagAhead } from '../../suggestions/tag-ahead';
import type { JobHandler } from '../run-job';

/** When the queue goes by uncertainty, each round scores this many documents beyond its head. */
const SCORED = 2000;

export const run: JobHandler = async ({ job, progress }) => {
  const scope = await systemScope(job.projectId!);
  // A model that is not kept up could outlive the documents that it learned from.
  if (!usesModel(scope.project))
    return void (await db().taggerModel.deleteMany({ where: { projectId: scope.project.id } }));
  await retrain(scope);
  await tagAhead(scope, { further: scope.project.queueOrder === 'uncertain' ? SCORED : 0, progress });
};
