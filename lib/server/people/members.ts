import { ShokenError } from '@/lib/core/errors';
import { peopleMessages } from '@/lib/i18n/people';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { lockDocuments } from '../annotations/lock';
import { settleDocuments } from '../annotations/settle';
import type { Role } from '../database/generated/client';
import { pool, sql, transaction, type Connection } from '../database/pool';
import { inChunks } from '../documents/chunks';
import { notFound } from '../failures';
import { assign, lockDesk, takeBack } from '../queue/hand-out';

export interface Member {
  userId: string;
  name: string;
  email: string;
  role: Role;
  disabled: boolean;
}

export function listMembers({ project }: LeadScope, on: Connection = pool()): Promise<Member[]> {
  return sql<Member>(
    on,
    `SELECT m."userId", u.name, u.email, m.role, u."disabledAt" IS NOT NULL AS disabled
     FROM "Membership" m JOIN "User" u ON u.id = m."userId" WHERE m."projectId" = $1 ORDER BY m.role DESC, u.name, u.id`,
    [project.id],
  );
}

export type Workload = Member & { unfinished: number; submitted: number };

/** Each member with the number of documents that they hold and have handed in, practice aside. */
export async function listWorkloads(scope: LeadScope): Promise<Workload[]> {
  const [members, counts] = await Promise.all([
    listMembers(scope),
    sql<Pick<Workload, 'userId' | 'unfinished' | 'submitted'>>(
      pool(),
      `SELECT "ownerId" AS "userId", count(*) FILTER (WHERE status IN ('draft', 'returned'))::int AS unfinished,
         count(*) FILTER (WHERE status IN ('submitted', 'approved'))::int AS submitted
       FROM "Annotation" WHERE "projectId" = $1 AND kind = 'annotator'
         AND "documentId" NOT IN (SELECT id FROM "Document" WHERE "projectId" = $1 AND purpose = 'practice')
       GROUP BY "ownerId"`,
      [scope.project.id],
    ),
  ]);
  return members.map((member) => ({
    unfinished: 0,
    submitted: 0,
    ...counts.find(({ userId }) => userId === member.userId),
    ...member,
  }));
}

/** Refuses anyone who could not open the work that they are about to be given. */
export async function requireActiveMember(on: Connection, scope: LeadScope, userId: string): Promise<void> {
  const members = await listMembers(scope, on);
  if (!members.some((member) => member.userId === userId && !member.disabled))
    throw new ShokenError('not-a-member', peopleMessages.notMember, 422);
}

/** Before someone loses the lead's role, if they have it: another lead must remain, and their open invitations end. */
async function stepDown(on: Connection, scope: LeadScope, userId: string): Promise<void> {
  const members = await listMembers(scope, on);
  const leads = members.filter(({ role, disabled }) => role === 'lead' && !disabled);
  if (leads.length === 1 && leads[0]!.userId === userId)
    throw new ShokenError('last-lead', peopleMessages.lastLead, 409);
  await sql(on, 'DELETE FROM "Link" WHERE "projectId" = $1 AND "createdBy" = $2', [scope.project.id, userId]);
}

/** Changes of membership happen one at a time, so that two leads cannot each remove the other. */
function changeMember<T>(scope: LeadScope, userId: string, change: (on: Connection) => Promise<T>): Promise<T> {
  return transaction(async (client) => {
    await sql(client, 'SELECT FROM "Project" WHERE id = $1 FOR NO KEY UPDATE', [scope.project.id]);
    if (!(await listMembers(scope, client)).some((member) => member.userId === userId)) throw notFound();
    return change(client);
  });
}

export function changeRole(scope: LeadScope, userId: string, role: Role): Promise<void> {
  return changeMember(scope, userId, async (on) => {
    if (role !== 'lead') await stepDown(on, scope, userId);
    await sql(on, 'UPDATE "Membership" SET role = $3 WHERE "projectId" = $1 AND "userId" = $2', [
      scope.project.id,
      userId,
      role,
    ]);
    await audit(scope, { action: 'member.change', details: { userId, role } }, on);
  });
}

/**
 * Submitted work stays. Unfinished work passes with its spans to the successor, or else to the queue, as it also does
 * where the successor has had that document, since nobody annotates one twice.
 */
export function removeMember(
  scope: LeadScope,
  userId: string,
  successorId?: string,
): Promise<{ handedOver: number; queued: number }> {
  return changeMember(scope, userId, async (on) => {
    await stepDown(on, scope, userId);
    await lockDesk(on, scope, userId);
    await sql(on, 'DELETE FROM "Membership" WHERE "projectId" = $1 AND "userId" = $2', [scope.project.id, userId]);
    if (successorId) {
      await lockDesk(on, scope, successorId);
      await requireActiveMember(on, scope, successorId);
    }
    const held = await sql<{ id: number; work: boolean; fresh: boolean }>(
      on,
      `SELECT d.id, d.purpose = 'work' AS work, NOT EXISTS (SELECT FROM "Annotation" WHERE "documentId" = d.id AND "ownerId" = $3) AS fresh
       FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
       WHERE a."projectId" = $1 AND a."ownerId" = $2 AND a.status IN ('draft', 'returned') AND d.purpose <> 'practice' ORDER BY d.id`,
      [scope.project.id, userId, successorId],
    );
    const counts = { handedOver: 0, queued: 0 };
    for (const chunk of inChunks(held)) {
      const ids = chunk.map(({ id }) => id);
      await lockDocuments(on, scope, ids);
      const freed = new Set(await takeBack(on, ids, { userId, handOver: true }));
      const moving = chunk.filter(({ id, work }) => work && freed.has(id));
      const fresh = moving.flatMap(({ id, fresh }) => (fresh ? id : []));
      const given = successorId ? await assign(on, scope, successorId, fresh) : [];
      await settleDocuments(on, scope, ids);
      counts.handedOver += given.length;
      counts.queued += moving.length - given.length;
    }
    await audit(scope, { action: 'member.remove', details: { userId, successorId, ...counts } }, on);
    return counts;
  });
}
