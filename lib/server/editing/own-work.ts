import { ShokenError } from '@/lib/core/errors';
import { requireExtent } from '@/lib/core/rules';
import type { Extent } from '@/lib/core/text';
import { ownWorkMessages } from '@/lib/i18n/editor-work';
import type { Scope } from '../access/authorize';
import { isEditable, lockAnnotation } from '../annotations/lock';
import { settleDocuments } from '../annotations/settle';
import { audit } from '../audit/record';
import type { Annotation, AnnotationStatus } from '../database/generated/client';
import { sql, transaction, type Connection } from '../database/pool';
import { forbidden } from '../failures';

async function isPractice(on: Connection, { documentId }: Annotation): Promise<boolean> {
  return (await sql(on, `SELECT FROM "Document" WHERE id = $1 AND purpose = 'practice'`, [documentId])).length > 0;
}

async function lockOwn(on: Connection, scope: Scope, annotationId: string): Promise<Annotation> {
  const { annotation } = await lockAnnotation(on, scope, annotationId);
  if (annotation.ownerId !== scope.userId) throw forbidden();
  return annotation;
}

async function setStatus(
  on: Connection,
  scope: Scope,
  { id, documentId }: Annotation,
  action: string,
  status: AnnotationStatus,
  reason?: string,
) {
  await sql(on, 'UPDATE "Annotation" SET status = $2, "skipReason" = $3, "updatedAt" = now() WHERE id = $1', [
    id,
    status,
    reason,
  ]);
  await settleDocuments(on, scope, [documentId]);
  await audit(scope, { action, documentId, details: { annotationId: id } }, on);
}

/** Gives a document back to the queue, for somebody else. */
export function skipAnnotation(scope: Scope, annotationId: string, reason: string): Promise<void> {
  return transaction(async (client) => {
    const annotation = await lockOwn(client, scope, annotationId);
    if (!isEditable(annotation.status) || (await isPractice(client, annotation))) {
      throw new ShokenError('not-editable', ownWorkMessages.cannotSkip, 409);
    }
    await setStatus(client, scope, annotation, 'annotation.skip', 'skipped', reason);
  });
}

/** Makes submitted work a draft again, unless a lead has approved it. Reopening twice changes nothing. */
export function reopenAnnotation(scope: Scope, annotationId: string): Promise<void> {
  return transaction(async (client) => {
    const annotation = await lockOwn(client, scope, annotationId);
    if (isEditable(annotation.status)) return;
    if (annotation.status !== 'submitted' || (await isPractice(client, annotation))) {
      throw new ShokenError('reviewed', ownWorkMessages.cannotReopen, 409);
    }
    await setStatus(client, scope, annotation, 'annotation.reopen', 'draft');
  });
}

/** Hides a document from all but leads. The audit row keeps where the personal data is, and not what it says. */
export function flagDocument(scope: Scope, annotationId: string, place?: Extent): Promise<void> {
  return transaction(async (client) => {
    const { annotation, text } = await lockAnnotation(client, scope, annotationId);
    if (await isPractice(client, annotation)) throw new ShokenError('practice', ownWorkMessages.cannotFlag, 409);
    if (place) requireExtent(text, place);
    const { documentId } = annotation;
    await sql(client, 'UPDATE "Document" SET flagged = true WHERE id = $1', [documentId]);
    await audit(scope, { action: 'document.flag', documentId, details: { annotationId, ...place } }, client);
  });
}
