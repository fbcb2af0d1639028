import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import type { Project } from '../database/generated/client';
import { notFound } from '../failures';
import { lockLearner } from './attempts';
import { requireCourse } from './course';

export async function setRequirement(
  scope: LeadScope,
  data: Pick<Project, 'requireOnboarding' | 'passMark'>,
): Promise<void> {
  if (data.requireOnboarding) await requireCourse(scope);
  await db().$transaction(async (tx) => {
    await tx.project.update({ where: { id: scope.project.id }, data });
    await audit(scope, { action: 'onboarding.require', details: data }, tx);
  });
}

async function memberKey({ project }: LeadScope, userId: string) {
  const key = { projectId: project.id, userId };
  if (!(await db().membership.count({ where: key }))) throw notFound();
  return key;
}

export async function setWaiver(scope: LeadScope, userId: string, waived: boolean): Promise<void> {
  const key = await memberKey(scope, userId);
  await db().$transaction(async (tx) => {
    if (waived) await tx.waiver.createMany({ data: key, skipDuplicates: true });
    else await tx.waiver.deleteMany({ where: key });
    await audit(scope, { action: 'onboarding.waive', details: { userId, waived } }, tx);
  });
}

/** Sends someone back to the first lesson. Their work on real documents is untouched. */
export async function resetLearner(scope: LeadScope, userId: string): Promise<void> {
  const where = await memberKey(scope, userId);
  await db().$transaction(async (tx) => {
    await lockLearner(tx, scope, userId);
    await tx.annotation.deleteMany({
      where: { projectId: where.projectId, ownerId: userId, document: { purpose: 'practice' } },
    });
    await tx.sitting.deleteMany({ where });
    await tx.waiver.deleteMany({ where });
    await audit(scope, { action: 'onboarding.reset', details: { userId } }, tx);
  });
}
