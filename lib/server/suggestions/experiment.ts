import { ShokenError } from '@/lib/core/errors';
import { suggestionMessages } from '@/lib/i18n/suggestions';
import { groupsOf, type FoldOptions } from '@/lib/tagger/cross-validation';
import { runExperiment } from '@/lib/tagger/experiment';
import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import type { Prisma } from '../database/generated/client';
import { projectLearner } from './project-learner';
import { listLessons, loadLessons } from './training-set';

/** Runs the experiment on what the tagger learns from, and keeps the result for the Model page. */
export async function experimentOn(scope: LeadScope, onFold: FoldOptions['onFold']): Promise<void> {
  const projectId = scope.project.id;
  const documents = await loadLessons(await listLessons(scope));
  if (groupsOf(documents).length < 2) throw new ShokenError('too-few-groups', suggestionMessages.tooFewGroups, 409);
  const result: object = await runExperiment(await projectLearner(projectId), documents, { onFold });
  const data = { result: result as Prisma.InputJsonObject, ranAt: new Date() };
  await db().experiment.upsert({ where: { projectId }, create: { projectId, ...data }, update: data });
}
