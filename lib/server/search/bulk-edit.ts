import { ShokenError } from '@/lib/core/errors';
import type { Span } from '@/lib/core/spans';
import type { Localized } from '@/lib/i18n/locale';
import { refusalMessages, searchMessages } from '@/lib/i18n/search';
import type { LeadScope } from '../access/authorize';
import { applyBatch, previewBatch, type BatchResult, type Edit } from '../annotations/batches';
import { pool, sql, transaction } from '../database/pool';
import { scheduleLearning } from '../suggestions/schedule';
import { planEdit } from './plan-edit';
import type { Bulk, BulkAction } from './schemas';

/** What becomes of one target: `span` is absent if it is deleted. */
export interface Outcome {
  span?: Span;
  refused?: { code: string; message: Localized };
}

/** The edits of the targets that have an annotation, and the outcomes that planning them fills in. */
function prepare({ guideline }: LeadScope, { action, targets }: Bulk) {
  if (action.name === 'tag') {
    const { tag, value } = action;
    if (!guideline.tag(tag)) throw new ShokenError('unknown-tag', searchMessages.unknownTag(tag), 422);
    if (value && guideline.readValue(tag, value) !== value) {
      throw new ShokenError('attribute-value', searchMessages.unknownValue(tag, value), 422);
    }
  }
  const outcomes = targets.map(({ annotationId }): Outcome =>
    annotationId ? {} : { refused: { code: 'no-annotation', message: refusalMessages['no-annotation'] } },
  );
  const edits = targets.flatMap(({ annotationId, ...target }, place): (Edit & { place: number })[] => {
    const plan: Edit['plan'] = (spans, text) => {
      const step = planEdit(guideline, text, spans, target, action);
      outcomes[place] = { span: step.add[0] };
      return step;
    };
    return annotationId ? [{ annotationId, plan, place }] : [];
  });
  function withRefusals(refusals: BatchResult['refused']): Outcome[] {
    for (const { index, ...refused } of refusals) outcomes[edits[index]!.place] = { refused };
    return outcomes;
  }
  return { edits, withRefusals };
}

/** Each target's outcome. Nothing is written. */
export async function previewBulk(scope: LeadScope, bulk: Bulk): Promise<Outcome[]> {
  const { edits, withRefusals } = prepare(scope, bulk);
  return withRefusals(await transaction((client) => previewBatch(client, scope, edits)));
}

/** Applies one part of the edit `editId`, as one batch. */
export async function applyBulk(scope: LeadScope, editId: string, bulk: Bulk): Promise<BatchResult> {
  const { edits, withRefusals } = prepare(scope, bulk);
  const { batchId, applied, refused } = await transaction(async (client) => {
    const batch = await applyBatch(client, scope, 'bulk', edits);
    if (batch.applied) {
      await sql(client, 'INSERT INTO "BulkPart" ("batchId", "editId", action, spans) VALUES ($1, $2, $3, $4)', [
        batch.batchId,
        editId,
        bulk.action.name,
        batch.applied,
      ]);
    }
    return batch;
  });
  await scheduleLearning(scope.project.id);
  const refusals = withRefusals(refused).flatMap((outcome, index) =>
    outcome.refused ? { index, ...outcome.refused } : [],
  );
  return { batchId, applied, refused: refusals };
}

export interface BulkEdit {
  id: string;
  action: BulkAction['name'];
  spans: number;
  at: Date;
  by: string | null;
  /** Those not undone, newest first. */
  batchIds: string[];
}

/** The latest bulk edits, newest first. */
export function listBulkEdits({ project }: LeadScope): Promise<BulkEdit[]> {
  return sql<BulkEdit>(
    pool(),
    `SELECT p."editId" AS id, min(p.action) AS action, sum(p.spans)::int AS spans, min(b."createdAt") AS at, min(u.name) AS by,
       coalesce(json_agg(b.id ORDER BY b."createdAt" DESC) FILTER (WHERE b."undoneAt" IS NULL), '[]') AS "batchIds"
     FROM "BulkPart" p JOIN "Batch" b ON b.id = p."batchId" LEFT JOIN "User" u ON u.id = b."userId"
     WHERE b."projectId" = $1 GROUP BY 1 ORDER BY at DESC LIMIT 20`,
    [project.id],
  );
}
