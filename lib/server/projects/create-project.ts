import { lungGuideline } from '@/guidelines/lung-2020';
import { ShokenError } from '@/lib/core/errors';
import type { GuidelineData } from '@/lib/core/guideline-schema';
import { typedText } from '@/lib/core/span-schema';
import { serverMessages } from '@/lib/i18n/server';
import { SYSTEM, type Actor } from '../access/actor';
import { authorize, type LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { errorCode, forbidden } from '../failures';
import { storeGuideline } from './guidelines';

export const projectNameSchema = typedText(100).trim().min(1);

/** Admins may, and so may anyone who leads a project already. */
export async function mayCreateProjects({ admin, userId }: Actor): Promise<boolean> {
  return admin || (await db().membership.count({ where: { userId, role: 'lead' } })) > 0;
}

/** Its creator becomes its lead. */
export async function createProject(
  actor: Actor,
  name: string,
  guideline: GuidelineData = lungGuideline.data,
): Promise<LeadScope> {
  if (!(await mayCreateProjects(actor))) throw forbidden();
  const { userId } = actor;
  const project = await db()
    .project.create({
      data: {
        name: projectNameSchema.parse(name),
        guidelineId: await storeGuideline(guideline),
        memberships: userId === SYSTEM.userId ? undefined : { create: { userId, role: 'lead' } },
      },
    })
    .catch((error: unknown) => {
      throw errorCode(error) === '23505' ? new ShokenError('name-taken', serverMessages.nameTaken(name), 409) : error;
    });
  await audit({ userId, project }, { action: 'project.create' });
  return authorize(actor, project.id, 'lead');
}
