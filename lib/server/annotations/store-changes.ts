import { ShokenError } from '@/lib/core/errors';
import { sameSpan, type Span } from '@/lib/core/spans';
import { stepBetween, type Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import { serverMessages } from '@/lib/i18n/server';
import type { Scope } from '../access/authorize';
import { sql, type Connection } from '../database/pool';
import { insertSpans, spanRow, type SpanOwner, type SpanRow } from './span-rows';

/** Steps that have been checked, and the spans, or the touched spans, before and after them. */
export interface Change {
  annotation: SpanOwner & { revision: number };
  text: Text;
  before: readonly Span[];
  after: readonly Span[];
  steps: readonly Step[];
}

/** `step` with what only the server may say: who chose each concept, and that a span stays Pending. */
export function vouchFor(scope: Scope, spans: readonly Span[], step: Step): Step {
  const stored = new Map(spans.map((span) => [span.id, span]));
  const add = step.add.map((span) => {
    const old = stored.get(span.id);
    const kept = span.kept && span.tag === scope.guideline.pendingTag;
    if (kept && !old?.kept && scope.role === 'annotator')
      throw new ShokenError('forbidden', serverMessages.keptByLead, 403);
    const concepts = span.concepts?.map((concept) => ({
      ...concept,
      by: old?.concepts?.find(({ term }) => term === concept.term)?.by ?? scope.userId,
    }));
    return { ...span, concepts, kept: kept || undefined };
  });
  // The stored copy is what undo must bring back. A stale one stays as it was sent, so that it clashes.
  const remove = step.remove.map((span) => {
    const old = stored.get(span.id);
    return old && sameSpan(old, span) ? old : span;
  });
  return { id: step.id, remove, add };
}

/** Writes changes to any number of annotations, whose documents the caller has locked. Each appears once. */
export async function storeChanges(
  on: Connection,
  changes: readonly Change[],
  by: { userId?: string; batchId?: string },
): Promise<void> {
  const removed: object[] = [];
  const added: SpanRow[] = [];
  const steps: object[] = [];
  const totals: object[] = [];
  for (const { annotation, text, before, after, steps: applied } of changes) {
    if (!applied.length) continue;
    const annotationId = annotation.id;
    const net = stepBetween(before, after);
    for (const { id } of net.remove) removed.push({ annotationId, id });
    for (const span of net.add) added.push(spanRow(annotation, text, span));
    applied.forEach((step, index) => steps.push({ ...step, annotationId, revision: annotation.revision + index + 1 }));
    totals.push({ id: annotationId, steps: applied.length, spans: after.length - before.length });
  }
  if (!steps.length) return;
  await sql(
    on,
    `WITH removed AS (
       DELETE FROM "Span" s USING json_to_recordset($1::json) r ("annotationId" uuid, id text)
       WHERE s."annotationId" = r."annotationId" AND s.id = r.id
     ), stepped AS (
       INSERT INTO "Step" ("annotationId", id, revision, remove, add, "userId", "batchId")
       SELECT "annotationId", id, revision, remove, add, $4::uuid, $5::uuid FROM json_populate_recordset(NULL::"Step", $2::json)
     )
     UPDATE "Annotation" a SET revision = revision + t.steps, "spanCount" = "spanCount" + t.spans, "updatedAt" = now()
     FROM json_to_recordset($3::json) t (id uuid, steps int, spans int) WHERE a.id = t.id`,
    [JSON.stringify(removed), JSON.stringify(steps), JSON.stringify(totals), by.userId ?? null, by.batchId ?? null],
  );
  await insertSpans(on, added);
}
