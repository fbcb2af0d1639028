import { ShokenError } from '@/lib/core/errors';
import { deletionMessages } from '@/lib/i18n/deletion';
import { SYSTEM, type Actor } from '../access/actor';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { notFound } from '../failures';

const UNDO_MS = 30 * 86_400_000;

/** Hides the project from everyone. `name` confirms which one is meant. */
export async function deleteProject(scope: LeadScope, name: string): Promise<void> {
  if (name.trim() !== scope.project.name) throw new ShokenError('not-confirmed', deletionMessages.wrongName);
  await db().project.update({ where: { id: scope.project.id }, data: { deletedAt: new Date() } });
  await audit(scope, { action: 'project.delete' });
}

/** The deleted projects that an admin, or one of their leads, can bring back. */
export async function listDeletedProjects({
  userId,
  admin,
}: Actor): Promise<{ id: number; name: string; until: Date }[]> {
  const projects = await db().project.findMany({
    where: { deletedAt: { not: null }, memberships: admin ? undefined : { some: { userId, role: 'lead' } } },
    orderBy: { deletedAt: 'desc' },
  });
  return projects.map(({ id, name, deletedAt }) => ({ id, name, until: new Date(deletedAt!.getTime() + UNDO_MS) }));
}

export async function restoreProject(actor: Actor, id: number): Promise<void> {
  if (!(await listDeletedProjects(actor)).some((project) => project.id === id)) throw notFound();
  const project = await db().project.update({ where: { id }, data: { deletedAt: null } });
  await audit({ userId: actor.userId, project }, { action: 'project.restore' });
}

/** Removes for good the projects that were deleted over 30 days ago. */
export async function purgeProjects(): Promise<void> {
  const where = { deletedAt: { lt: new Date(Date.now() - UNDO_MS) } };
  for (const project of await db().project.findMany({ where })) {
    const { count } = await db().project.deleteMany({ where: { id: project.id, ...where } });
    if (count) await audit({ userId: SYSTEM.userId, project }, { action: 'project.purge' });
  }
}
