import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';

/** The links that could still be used. Their secrets are not stored, so none can be shown again. */
export function listInvitations({ project }: LeadScope) {
  return db().link.findMany({
    where: { projectId: project.id, purpose: 'invitation', expiresAt: { gt: new Date() } },
    select: { id: true, label: true, role: true, expiresAt: true },
    orderBy: { expiresAt: 'desc' },
  });
}

export async function revokeInvitation(scope: LeadScope, id: string): Promise<void> {
  const { role } = await db().link.delete({ where: { id, projectId: scope.project.id, purpose: 'invitation' } });
  await audit(scope, { action: 'member.uninvite', details: { role } });
}
