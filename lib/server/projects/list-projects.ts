import type { Actor } from '../access/actor';
import { db } from '../database/client';
import type { Role } from '../database/generated/client';

export async function listProjects({
  userId,
  admin,
  token,
}: Actor): Promise<{ id: number; name: string; role: Role }[]> {
  const projects = await db().project.findMany({
    where: {
      id: token?.projectId ?? undefined,
      deletedAt: null,
      memberships: admin ? undefined : { some: { userId } },
    },
    select: { id: true, name: true, memberships: { where: { userId }, select: { role: true } } },
    orderBy: { id: 'desc' },
  });
  return projects.map(({ id, name, memberships }) => ({ id, name, role: admin ? 'lead' : memberships[0]!.role }));
}
