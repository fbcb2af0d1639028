import { lungGuideline } from '@/guidelines/lung-2020';
import { ShokenError } from '@/lib/core/errors';
import type { GuidelineData } from '@/lib/core/guideline-schema';
import { typedText } from '@/lib/core/span-schema';
import { serverMessages } from '@/lib/i18n/server';
import { SYSTEM, type Actor } from '../access/actor';
import { authorize, type LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';
import { errorCode, forbidden } from '../failures';
import { storeGuideline } from './guidelines';

export const projectNameSchema = typedText(100).trim().min(1);

/** For the `catch` of a statement that gives a project this name. */
export const explainTakenName =
  (name: string) =>
  (error: unknown): never => {
    throw errorCode(error) === '23505' ? new ShokenError('name-taken', serverMessages.nameTaken(name), 409) : error;
  };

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
  // In plain SQL, as is all of `shoken import`: Prisma takes longer to start than a small import takes.
  const [project] = await sql<{ id: number }>(
    pool(),
    `WITH project AS (INSERT INTO "Project" (name, "guidelineId") VALUES ($1, $2) RETURNING id),
       lead AS (INSERT INTO "Membership" ("projectId", "userId", role) SELECT id, $3, 'lead' FROM project WHERE $3::uuid IS NOT NULL)
     SELECT id FROM project`,
    [projectNameSchema.parse(name), await storeGuideline(guideline), userId === SYSTEM.userId ? null : userId],
  ).catch(explainTakenName(name));
  await audit({ userId, project }, { action: 'project.create' });
  return authorize(actor, project!.id, 'lead');
}
