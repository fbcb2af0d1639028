import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { privacyMessages } from '@/lib/i18n/privacy';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { keepPay } from '../cost/paid-work';
import { sql, transaction } from '../database/pool';
import { finishWithdrawal, withdrawCopies, type Withdrawn } from './withdraw';

export const erasureSchema = z.object({
  /** A document's own id, or a group: every document of one patient or case. */
  by: z.enum(['id', 'group']),
  value: z.string().min(1).max(1000),
});

/** Removes documents for good, with all work on them and all that quotes them. */
export async function eraseDocuments(
  scope: LeadScope,
  { by, value }: z.infer<typeof erasureSchema>,
): Promise<Withdrawn> {
  const { imported, releases } = await transaction(async (client) => {
    const found = await sql<{ id: number; createdAt: Date }>(
      client,
      `SELECT id, "createdAt" FROM "Document" WHERE "projectId" = $1 AND ${by === 'id' ? '"externalId"' : '"group"'} = $2 ORDER BY id FOR UPDATE`,
      [scope.project.id, value],
    );
    if (!found.length) throw new ShokenError('not-found', privacyMessages.noSuch(value), 404);
    const documentIds = found.map(({ id }) => id);
    const releases = await withdrawCopies(client, scope, documentIds, { reason: 'erased' });
    await keepPay(client, scope, documentIds);
    await sql(client, 'DELETE FROM "Document" WHERE id = ANY ($1)', [documentIds]);
    await audit(scope, { action: 'document.erase', details: { documentIds } }, client);
    return { imported: found.map(({ createdAt }) => createdAt), releases };
  });
  return finishWithdrawal(scope, imported, releases);
}
