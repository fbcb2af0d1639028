import { ShokenError } from '@/lib/core/errors';
import { termKey } from '@/lib/core/fold';
import type { Concept } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { conceptMessages } from '@/lib/i18n/concepts';
import type { ExpertScope } from '../access/authorize';
import { applyBatch, type BatchResult, type Edit } from '../annotations/batches';
import { transaction } from '../database/pool';

export interface Linking {
  /** The group's key. A span whose words have changed since it was listed is left alone. */
  key: string;
  spans: { annotationId: string; spanId: string }[];
  /** None says that no concept fits. */
  concepts: Concept[];
}

/** Gives many unlinked spans the same concepts, as one batch. That answers any question on them. */
export function linkSpans(scope: ExpertScope, { key, spans, concepts }: Linking): Promise<BatchResult> {
  const choice = concepts.length > 0 ? { concepts } : { noneFits: true };
  const edits = spans.map(({ annotationId, spanId }): Edit => ({
    annotationId,
    plan(current, text) {
      const span = current.find(({ id }) => id === spanId);
      const words = span ? text.of(span) : '';
      if (
        !span ||
        span.concepts?.length ||
        span.noneFits ||
        termKey(words) !== key ||
        !scope.guideline.takesConcepts(span, words)
      ) {
        throw new ShokenError('clash', conceptMessages.changed, 409);
      }
      return makeStep([span], [{ ...span, ...choice, question: undefined }]);
    },
  }));
  return transaction((client) => applyBatch(client, scope, 'concepts', edits));
}
