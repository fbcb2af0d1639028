import { ShokenError } from '@/lib/core/errors';
import { reviewMessages } from '@/lib/i18n/review';
import { serverMessages } from '@/lib/i18n/server';
import type { LeadScope } from '../access/authorize';
import { lockAnnotation } from '../annotations/lock';
import { settleDocuments } from '../annotations/settle';
import { audit } from '../audit/record';
import type { Annotation } from '../database/generated/client';
import { sql, transaction, type Connection } from '../database/pool';

export type Verdict = 'approved' | 'returned';

async function checkReturnable(on: Connection, { id, projectId, ownerId }: Annotation): Promise<void> {
  const [found] = await sql<{ member: boolean; commented: boolean }>(
    on,
    `SELECT EXISTS (SELECT FROM "Membership" WHERE "projectId" = $2 AND "userId" = $3)
         OR EXISTS (SELECT FROM "User" WHERE id = $3 AND admin) AS member,
       EXISTS (SELECT FROM "ReviewComment" WHERE "annotationId" = $1) AS commented`,
    [id, projectId, ownerId],
  );
  if (!found?.member) throw new ShokenError('owner-left', reviewMessages.ownerLeft, 409);
  if (!found.commented) throw new ShokenError('comment-needed', reviewMessages.needsComment, 422);
}

/** Approves or returns submitted work, as the lead saw it at `revision`. Approved work can still be returned. */
export function judgeWork(scope: LeadScope, annotationId: string, verdict: Verdict, revision?: number): Promise<void> {
  return transaction(async (client) => {
    const { annotation } = await lockAnnotation(client, scope, annotationId);
    const { documentId, kind, status } = annotation;
    if (status === verdict) return;
    if (kind !== 'annotator' || (status !== 'submitted' && status !== 'approved'))
      throw new ShokenError('not-submitted', reviewMessages.notSubmitted, 409);
    if ((revision ?? annotation.revision) !== annotation.revision)
      throw new ShokenError('clash', serverMessages.changedMeanwhile, 409);
    if (verdict === 'returned') await checkReturnable(client, annotation);
    await sql(client, 'UPDATE "Annotation" SET status = $2, "updatedAt" = now() WHERE id = $1', [
      annotationId,
      verdict,
    ]);
    await settleDocuments(client, scope, [documentId]);
    const action = verdict === 'approved' ? 'review.approve' : 'review.return';
    await audit(scope, { action, documentId, details: { annotationId } }, client);
  });
}
