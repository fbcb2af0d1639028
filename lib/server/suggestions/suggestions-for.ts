import { blocksSaving, checkSpans } from '@/lib/core/rules';
import type { Mark } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';
import type { Scope } from '../access/authorize';
import { findAnnotation, isEditable } from '../annotations/lock';
import { db } from '../database/client';
import type { Document } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { forbidden } from '../failures';
import { enqueue } from '../jobs/jobs';
import { isAided } from './unaided';

export interface Suggestions {
  /** In order, apart, and within the rules. */
  suggestions: Mark[];
  /** The worker has yet to tag this document. Ask again in a moment. */
  waiting: boolean;
}

const RETRY_MILLISECONDS = 60_000;

/** Asks the worker for suggestions, unless it has just failed to make any, or is still training for an earlier request. */
async function request(scope: Scope): Promise<boolean> {
  const since = new Date(Date.now() - RETRY_MILLISECONDS);
  const where = { projectId: scope.project.id, kind: 'suggest', createdAt: { gt: since } };
  if (await db().job.count({ where: { ...where, status: 'failed' } })) return false;
  const training = await db().job.count({ where: { ...where, status: 'running', done: 0 } });
  if (!training) await enqueue(scope, 'suggest', {}, { once: true });
  return true;
}

/** What is suggested to the owner of unfinished work, less what they rejected. It reads, and never waits for a model. */
export async function suggestionsFor(scope: Scope, annotationId: string): Promise<Suggestions> {
  const none = { suggestions: [], waiting: false };
  const { ownerId, status, documentId, aided } = await findAnnotation(pool(), scope, annotationId);
  if (ownerId !== scope.userId || !isEditable(status) || !scope.project.suggestionsOn) return none;
  const [row] = await sql<Pick<Document, 'text' | 'lot'> & { marks: Mark[] | null; rejected: string[] }>(
    pool(),
    `SELECT d.text, d.lot, s.marks, ARRAY(SELECT start || ' ' || "end" FROM "RejectedSuggestion" WHERE "annotationId" = $2) AS rejected
     FROM "Document" d LEFT JOIN "SuggestionSet" s ON s."documentId" = d.id
     WHERE d.id = $1 AND d.purpose <> 'practice' AND NOT d.flagged`,
    [documentId, annotationId],
  );
  if (!row || !isAided(scope.project, row.lot)) return none;
  if (!row.marks) return { suggestions: [], waiting: await request(scope) };
  if (!aided) await sql(pool(), 'UPDATE "Annotation" SET aided = true WHERE id = $1', [annotationId]);
  // The guideline may have been upgraded since they were made.
  const broken = new Set(
    checkSpans(scope.guideline, new Text(row.text), row.marks)
      .filter(blocksSaving)
      .map(({ span }) => span),
  );
  const rejected = new Set(row.rejected);
  const suggestions = row.marks.filter((mark) => !broken.has(mark) && !rejected.has(`${mark.start} ${mark.end}`));
  return { suggestions, waiting: false };
}

/** Rejects whatever is suggested at an extent, by this model or a later one, or takes that back. */
export async function setRejected(
  scope: Scope,
  annotationId: string,
  { start, end }: Extent,
  rejected: boolean,
): Promise<void> {
  const { ownerId } = await findAnnotation(pool(), scope, annotationId);
  if (ownerId !== scope.userId) throw forbidden();
  const row = { annotationId, start, end };
  if (rejected) await db().rejectedSuggestion.createMany({ data: row, skipDuplicates: true });
  else await db().rejectedSuggestion.deleteMany({ where: row });
}
