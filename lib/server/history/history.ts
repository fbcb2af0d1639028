import { byPosition, type Mark, type Span } from '@/lib/core/spans';
import { stepBetween, type Step } from '@/lib/core/steps';
import { Text } from '@/lib/core/text';
import { ShokenError } from '@/lib/core/errors';
import type { LeadScope } from '../access/authorize';
import { applyBatch } from '../annotations/batches';
import { findAnnotation, lockAnnotation } from '../annotations/lock';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql, transaction } from '../database/pool';

export const HISTORY_PAGE = 50;
const SHOWN_SPANS = 12;

export interface Revision {
  revision: number;
  at: Date;
  /** Empty for a merge and for the system's own work. */
  name: string | null;
  /** The first few of each, and how many more there are. */
  removed: (Mark & { words: string })[];
  added: (Mark & { words: string })[];
  more: number;
}

/** An annotation's steps, newest first. */
export async function listRevisions(
  scope: LeadScope,
  annotationId: string,
  page = 1,
): Promise<{ documentId: number; current: number; revisions: Revision[] }> {
  const { documentId, revision: current } = await findAnnotation(pool(), scope, annotationId);
  const text = new Text((await db().document.findUniqueOrThrow({ where: { id: documentId } })).text);
  const steps = await sql<Step & Pick<Revision, 'revision' | 'at' | 'name'>>(
    pool(),
    `SELECT s.revision, s."createdAt" AS at, u.name, s.remove, s.add
     FROM "Step" s LEFT JOIN "User" u ON u.id = s."userId"
     WHERE s."annotationId" = $1 ORDER BY s.revision DESC LIMIT ${HISTORY_PAGE} OFFSET $2`,
    [annotationId, (page - 1) * HISTORY_PAGE],
  );
  await audit(scope, { action: 'history.view', documentId, details: { annotationId } });
  const shown = (spans: Span[]) => spans.slice(0, SHOWN_SPANS).map((span) => ({ ...span, words: text.of(span) }));
  const revisions = steps.map(({ remove, add, ...step }) => {
    const [removed, added] = [shown(remove), shown(add)];
    return { ...step, removed, added, more: remove.length + add.length - removed.length - added.length };
  });
  return { documentId, current, revisions };
}

/** Makes the spans what they were at `revision`, by a new step: nothing of the history is lost. */
export function restoreRevision(
  scope: LeadScope,
  annotationId: string,
  revision: number,
): Promise<{ batchId: string }> {
  return transaction(async (client) => {
    await lockAnnotation(client, scope, annotationId);
    const later = await sql<Step>(
      client,
      'SELECT remove, add FROM "Step" WHERE "annotationId" = $1 AND revision > $2 ORDER BY revision DESC',
      [annotationId, revision],
    );
    const plan = (spans: readonly Span[]) => {
      const earlier = new Map(spans.map((span) => [span.id, span]));
      for (const { remove, add } of later) {
        for (const { id } of add) earlier.delete(id);
        for (const span of remove) earlier.set(span.id, span);
      }
      return stepBetween(spans, [...earlier.values()].sort(byPosition));
    };
    const {
      batchId,
      refused: [refusal],
    } = await applyBatch(client, scope, 'restore', [{ annotationId, plan }]);
    if (refusal) throw new ShokenError(refusal.code, refusal.message, 422);
    return { batchId };
  });
}
