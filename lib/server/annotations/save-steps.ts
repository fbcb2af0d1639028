import { isShokenError, ShokenError } from '@/lib/core/errors';
import { applyStep, type Step } from '@/lib/core/steps';
import type { Localized } from '@/lib/i18n/locale';
import { serverMessages } from '@/lib/i18n/server';
import { isLead, type Scope } from '../access/authorize';
import { audit } from '../audit/record';
import { sql, deskTransaction } from '../database/pool';
import { decidedBy, storeDecisions } from './decisions';
import { isEditable, lockAnnotation } from './lock';
import { settleDocuments } from './settle';
import { loadTouchedSpans } from './span-rows';
import { storeChanges, vouchFor } from './store-changes';

export type StepResult =
  { id: string; status: 'applied' } | { id: string; status: 'refused'; code: string; message: Localized };

export interface Saved {
  revision: number;
  results: StepResult[];
}

/**
 * Applies steps in order, each once however often it is sent. A refused step does not stop those after it.
 * `activeMs` is the owner's working time since their last save. It never counts for more than the time that has passed.
 */
export function saveSteps(scope: Scope, annotationId: string, steps: readonly Step[], activeMs = 0): Promise<Saved> {
  return deskTransaction(async (client) => {
    const { annotation, text } = await lockAnnotation(client, scope, annotationId);
    const known = await sql<{ id: string }>(
      client,
      'SELECT id FROM "Step" WHERE "annotationId" = $1 AND id = ANY ($2)',
      [annotationId, steps.map(({ id }) => id)],
    );
    const done = new Set(known.map(({ id }) => id));
    const before = await loadTouchedSpans(client, annotationId, steps);
    let after = before;
    const applied: Step[] = [];
    const results = steps.map((sent): StepResult => {
      if (done.has(sent.id)) return { id: sent.id, status: 'applied' };
      try {
        if (!isLead(scope) && !isEditable(annotation.status))
          throw new ShokenError('not-editable', serverMessages.notEditable, 409);
        const step = vouchFor(scope, after, sent);
        after = applyStep(scope.guideline, text, after, step);
        applied.push(step);
        done.add(step.id);
        return { id: step.id, status: 'applied' };
      } catch (error) {
        if (!isShokenError(error)) throw error;
        return { id: sent.id, status: 'refused', code: error.code, message: error.localized };
      }
    });

    if (activeMs && !known.length && annotation.ownerId === scope.userId && isEditable(annotation.status)) {
      await sql(
        client,
        `UPDATE "Annotation" SET "activeMs" = least("activeMs"::bigint + $2, extract(epoch FROM now() - "createdAt") * 1000, 2e9)
         WHERE id = $1`,
        [annotationId, activeMs],
      );
    }
    if (applied.length) {
      const { documentId, kind, status } = annotation;
      await storeChanges(client, [{ annotation, text, before, after, steps: applied }], { userId: scope.userId });
      if (kind === 'final') await storeDecisions(client, decidedBy(documentId, applied), { userId: scope.userId });
      if (kind === 'final' || !isEditable(status)) await settleDocuments(client, scope, [documentId]);
      await audit(
        scope,
        { action: 'annotation.change', documentId, details: { annotationId, steps: applied.length } },
        client,
      );
    }
    return { revision: annotation.revision + applied.length, results };
  });
}
