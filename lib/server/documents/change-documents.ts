import * as z from 'zod';
import type { LeadScope } from '../access/authorize';
import { settleDocuments } from '../annotations/settle';
import { audit } from '../audit/record';
import { pool, sql, transaction, type Connection } from '../database/pool';
import type { JobContext } from '../jobs/run-job';
import { enqueue } from '../jobs/jobs';
import { requireActiveMember } from '../people/members';
import { annotatorCount, NEEDED_BY_SETTINGS, TAKES_ANNOTATORS } from '../projects/settings';
import { assign, lockDesk, takeBack } from '../queue/hand-out';
import { scheduleLearning } from '../suggestions/schedule';
import { CHUNK, inChunks } from './chunks';
import { documentFilterSchema } from './filter-documents';
import { makeGold, unmakeGold } from './gold';
import { findDocuments } from './list-documents';

export const actionSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('assign'), userId: z.uuid() }),
  z.object({ name: z.literal('prioritize'), priority: z.int().min(-1000).max(1000) }),
  z.object({
    name: z.literal('staff'),
    annotators: annotatorCount.or(z.literal(0)).nullable().describe('0 holds it back; null follows the settings'),
  }),
  z.object({
    name: z.literal('take-back'),
    userId: z.uuid().optional(),
    idleDays: z.int().min(0).max(3650).optional(),
    handOver: z.boolean().default(true),
  }),
  z.object({ name: z.enum(['make-gold', 'unmake-gold', 'unflag']) }),
]);
export type DocumentAction = z.infer<typeof actionSchema>;

export const changeSchema = z.object({
  action: actionSchema,
  /** Document ids, or a filter for all that pass it. Strict, so that a misspelt filter does not mean "all". */
  documents: z.union([z.array(z.int32()).min(1).max(100_000), documentFilterSchema.strict()]),
});

export interface Changed {
  changed: number;
  /** Those to which the action did not apply. */
  unchanged: number;
}

async function idsOf(on: Connection, text: string, values: unknown[]): Promise<number[]> {
  return (await sql<{ id: number }>(on, text, values)).map(({ id }) => id);
}

/** Acts on locked documents, and gives those that it changed. */
async function act(on: Connection, scope: LeadScope, action: DocumentAction, ids: number[]): Promise<number[]> {
  const among = 'd.id = ANY ($1::int[])';
  switch (action.name) {
    case 'assign': {
      const query = `SELECT id FROM "Document" d WHERE ${among} AND ${TAKES_ANNOTATORS} AND NOT flagged`;
      return assign(on, scope, action.userId, await idsOf(on, query, [ids]));
    }
    case 'prioritize':
      return idsOf(on, `UPDATE "Document" d SET priority = $2 WHERE ${among} AND purpose = 'work' RETURNING id`, [
        ids,
        action.priority,
      ]);
    case 'staff':
      return idsOf(
        on,
        `UPDATE "Document" d SET needed = coalesce($2, ${NEEDED_BY_SETTINGS}), "neededByHand" = $2::int IS NOT NULL
         FROM "Project" p WHERE p.id = d."projectId" AND ${among} AND ${TAKES_ANNOTATORS} RETURNING d.id`,
        [ids, action.annotators],
      );
    case 'take-back':
      return takeBack(on, ids, action);
    case 'make-gold':
      return makeGold(on, ids);
    case 'unmake-gold':
      return unmakeGold(on, scope, ids);
    case 'unflag':
      return idsOf(on, `UPDATE "Document" d SET flagged = false WHERE ${among} AND flagged RETURNING id`, [ids]);
  }
}

/** A chunk at a time, each in a transaction of its own, so that annotators are never held up for long. Safe to repeat. */
export async function applyAction(
  scope: LeadScope,
  action: DocumentAction,
  documentIds: readonly number[],
  progress?: JobContext['progress'],
): Promise<Changed> {
  const counts = { changed: 0, unchanged: 0 };
  for (const chunk of inChunks(documentIds)) {
    await progress?.(counts.changed + counts.unchanged, documentIds.length);
    const changed = await transaction(async (client) => {
      if (action.name === 'assign') {
        await lockDesk(client, scope, action.userId);
        await requireActiveMember(client, scope, action.userId);
      }
      const locked = await idsOf(
        client,
        `SELECT id FROM "Document" WHERE id = ANY ($1::int[]) AND "projectId" = $2 AND purpose <> 'practice'
         ORDER BY id FOR NO KEY UPDATE`,
        [chunk, scope.project.id],
      );
      const ids = await act(client, scope, action, locked);
      if (action.name !== 'prioritize') await settleDocuments(client, scope, ids);
      const { name, ...options } = action;
      if (ids.length)
        await audit(scope, { action: `documents.${name}`, details: { ...options, documentIds: ids } }, client);
      return ids.length;
    });
    counts.changed += changed;
    counts.unchanged += chunk.length - changed;
  }
  // Each action changes which documents come next, or which ones the model may learn from.
  if (counts.changed) await scheduleLearning(scope.project.id);
  return counts;
}

/** A bulk action: at once on a few documents, and as a job on many. A filter is read once, before anything changes. */
export async function changeDocuments(
  scope: LeadScope,
  { action, documents }: z.infer<typeof changeSchema>,
): Promise<Changed | { jobId: string }> {
  if (action.name === 'assign') await requireActiveMember(pool(), scope, action.userId);
  const documentIds = Array.isArray(documents) ? [...new Set(documents)] : await findDocuments(scope, documents);
  if (documentIds.length <= CHUNK) return applyAction(scope, action, documentIds);
  return { jobId: await enqueue(scope, 'change-documents', { action, documentIds }) };
}
