import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { checkSpans } from '@/lib/core/rules';
import { markSchema } from '@/lib/core/span-schema';
import { newId, overlapping, sameExtent, type Span } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { adjudicationMessages } from '@/lib/i18n/adjudication';
import type { LeadScope } from '../access/authorize';
import { applyBatch } from '../annotations/batches';
import { lockDocuments } from '../annotations/lock';
import { standings } from '../annotations/settle';
import { transaction } from '../database/pool';
import { notFound } from '../failures';
import { viewOf } from './read-disputes';

export const decisionSchema = z.object({
  start: z.int32(),
  end: z.int32(),
  version: z.string().max(64),
  /** The index of a reading, or spans of the lead's own. An empty list is "no span here". */
  choice: z.union([z.int().min(0), z.array(markSchema).max(1000)]),
});
export type Decision = z.infer<typeof decisionSchema>;

/** Settles one dispute, as a batch that can be undone. The decision outlasts any resubmission. */
export function decideDispute(scope: LeadScope, documentId: number, decision: Decision): Promise<{ batchId: string }> {
  return transaction(async (client) => {
    await lockDocuments(client, scope, [documentId]);
    const [standing] = await standings(client, scope, [documentId]);
    if (!standing) throw notFound();
    const dispute = standing.disputes.find((open) => sameExtent(open, decision));
    const view = dispute && viewOf(standing, dispute);
    if (!standing.final || view?.version !== decision.version)
      throw new ShokenError('clash', adjudicationMessages.changed, 409);

    const { choice } = decision;
    const chosen = typeof choice === 'number' ? view.readings[choice]?.spans : choice;
    if (!chosen) throw notFound();
    // Ids are unique only within one annotation, so a side's could meet the final annotation's.
    const add = chosen.map((mark): Span => ({ origin: 'drawn', ...mark, id: newId() }));
    const [broken] = checkSpans(scope.guideline, standing.text, add);
    if (broken && typeof choice !== 'number') throw new ShokenError(broken.rule, broken.message, 422);
    const { batchId, refused } = await applyBatch(client, scope, 'adjudication', [
      {
        annotationId: standing.final.id,
        plan: (spans) => makeStep(overlapping(spans, view), add),
        decides: { start: view.start, end: view.end },
      },
    ]);
    if (refused[0]) throw new ShokenError(refused[0].code, refused[0].message, 422);
    return { batchId };
  });
}
