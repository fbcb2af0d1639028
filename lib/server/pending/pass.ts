import { ShokenError } from '@/lib/core/errors';
import { pendingErrors } from '@/lib/i18n/pending-errors';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { transaction } from '../database/pool';
import { selectWaiting } from './waiting';

export function listExperts({ project }: LeadScope): Promise<{ id: string; name: string }[]> {
  return db().user.findMany({
    where: { disabledAt: null, memberships: { some: { projectId: project.id, role: 'expert' } } },
    select: { id: true, name: true },
    orderBy: { name: 'asc' },
  });
}

/** Passes terms to one expert, or to any. Occurrences that arrive before the answer go along. Gives how many there are now. */
export async function passTerms(
  scope: LeadScope,
  { terms, expertId, note }: { terms: string[]; expertId?: string; note?: string },
): Promise<number> {
  if (expertId && !(await listExperts(scope)).some(({ id }) => id === expertId)) {
    throw new ShokenError('not-an-expert', pendingErrors.notAnExpert, 422);
  }
  return transaction(async (client) => {
    const { length } = await selectWaiting(
      client,
      scope,
      { view: 'open', terms },
      `INSERT INTO "Referral" ("documentId", start, "end", "projectId", "expertId", note)
       SELECT "documentId", start, "end", $1, $7::uuid, $8 FROM waiting
       ON CONFLICT ("documentId", start, "end") DO UPDATE SET "expertId" = excluded."expertId", note = excluded.note
       RETURNING 1`,
      [expertId ?? null, note || null],
    );
    await audit(scope, { action: 'pending.pass', details: { expertId, occurrences: length } }, client);
    return length;
  });
}

export function takeBackTerms(scope: LeadScope, terms: string[]): Promise<number> {
  return transaction(async (client) => {
    const { length } = await selectWaiting(
      client,
      scope,
      { view: 'open', terms },
      `DELETE FROM "Referral" r USING waiting w
       WHERE (r."documentId", r.start, r."end") = (w."documentId", w.start, w."end") RETURNING 1`,
    );
    await audit(scope, { action: 'pending.recall', details: { occurrences: length } }, client);
    return length;
  });
}
