import { ShokenError } from '@/lib/core/errors';
import { checkSpans } from '@/lib/core/rules';
import { serverMessages } from '@/lib/i18n/server';
import type { Scope } from '../access/authorize';
import { audit } from '../audit/record';
import { sql, deskTransaction } from '../database/pool';
import { forbidden } from '../failures';
import { scheduleLearning } from '../suggestions/schedule';
import { isEditable, lockAnnotation } from './lock';
import { settleDocuments } from './settle';
import { loadSpans } from './span-rows';

/** Submits one's own work, as it was at `revision`. Submitting twice changes nothing. */
export async function submitAnnotation(scope: Scope, annotationId: string, revision?: number): Promise<void> {
  await deskTransaction(async (client) => {
    const { annotation, text } = await lockAnnotation(client, scope, annotationId);
    if (annotation.ownerId !== scope.userId) throw forbidden();
    if (!isEditable(annotation.status)) return;
    if ((revision ?? annotation.revision) !== annotation.revision)
      throw new ShokenError('clash', serverMessages.changedMeanwhile, 409);
    const [broken] = checkSpans(scope.guideline, text, (await loadSpans(client, [annotation.id])).get(annotation.id)!);
    if (broken) throw new ShokenError(broken.rule, broken.message, 422, { spanId: broken.span.id });

    // The sample is drawn once, so that reopening cannot slip past a review. Returned work is always looked at again.
    await sql(
      client,
      `UPDATE "Annotation" SET status = 'submitted', "updatedAt" = now(), "submittedAt" = coalesce("submittedAt", now()),
         "needsReview" = "needsReview" OR status = 'returned' OR ("submittedAt" IS NULL AND random() < $2)
       WHERE id = $1`,
      [annotationId, scope.project.reviewShare],
    );
    await settleDocuments(client, scope, [annotation.documentId]);
    await audit(
      scope,
      { action: 'annotation.submit', documentId: annotation.documentId, details: { annotationId } },
      client,
    );
  });
  await scheduleLearning(scope.project.id);
}
