import * as z from 'zod';
import { correctionsOf, type Correction } from '@/lib/core/differences';
import { requireExtent } from '@/lib/core/rules';
import { typedText } from '@/lib/core/span-schema';
import { overlaps } from '@/lib/core/spans';
import type { Step } from '@/lib/core/steps';
import type { Extent } from '@/lib/core/text';
import { isLead, type LeadScope, type Scope } from '../access/authorize';
import { findAnnotation, lockAnnotation } from '../annotations/lock';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql, transaction } from '../database/pool';
import { notFound } from '../failures';

export interface Comment {
  id: number;
  text: string;
  author: string | null;
}

/** A place that a lead corrected, commented on, or both. */
export interface Remark extends Extent {
  correction?: Correction;
  comments: Comment[];
}

export interface Feedback {
  /** The document's text, or nothing if no remark needs it. */
  text: string;
  general: Comment[];
  remarks: Remark[];
}

/** SQL: the step `s` of the annotation `a` is someone else's. The copy that starts inherited work is nobody's. */
const BY_ANOTHER = 's."annotationId" = a.id AND s."userId" <> a."ownerId"';

/** What others changed in an annotator's work, and what they said. Comments stand with the correction that they touch. */
export async function readFeedback(scope: Scope, annotationId: string): Promise<Feedback> {
  const { documentId } = await findAnnotation(pool(), scope, annotationId);
  const [steps, comments] = await Promise.all([
    sql<Step>(
      pool(),
      `SELECT s.remove, s.add FROM "Annotation" a JOIN "Step" s ON ${BY_ANOTHER} WHERE a.id = $1 ORDER BY s.revision`,
      [annotationId],
    ),
    sql<Comment & { start: number | null; end: number }>(
      pool(),
      `SELECT c.id, c.text, c.start, c."end", u.name AS author FROM "ReviewComment" c LEFT JOIN "User" u ON u.id = c."userId"
       WHERE c."annotationId" = $1 ORDER BY c.id`,
      [annotationId],
    ),
  ]);
  const general: Comment[] = [];
  const remarks = correctionsOf(steps).map((correction): Remark => {
    return { start: correction.start, end: correction.end, correction, comments: [] };
  });
  for (const { start, end, ...comment } of comments) {
    if (start === null) general.push(comment);
    else {
      const place = remarks.find((remark) => overlaps(remark, { start, end }));
      if (place) place.comments.push(comment);
      else remarks.push({ start, end, comments: [comment] });
    }
  }
  if (!remarks.length) return { text: '', general, remarks };
  const { text } = await db().document.findUniqueOrThrow({ where: { id: documentId }, select: { text: true } });
  await audit(scope, { action: 'feedback.view', documentId, details: { annotationId } });
  return { text, general, remarks: remarks.sort((a, b) => a.start - b.start) };
}

/** Those of the annotations that have any feedback. Only a lead learns of other people's. */
export async function countFeedback(
  scope: Scope,
  annotationIds: readonly string[],
): Promise<Map<string, { comments: number; corrected: boolean }>> {
  const rows = await sql<{ id: string; comments: number; corrected: boolean }>(
    pool(),
    `SELECT a.id, (SELECT count(*)::int FROM "ReviewComment" WHERE "annotationId" = a.id) AS comments,
       EXISTS (SELECT FROM "Step" s WHERE ${BY_ANOTHER}) AS corrected
     FROM "Annotation" a WHERE a.id = ANY ($1::uuid[]) AND a."projectId" = $2 AND ($3 OR a."ownerId" = $4)`,
    [annotationIds, scope.project.id, isLead(scope), scope.userId],
  );
  return new Map(rows.filter((row) => row.comments || row.corrected).map(({ id, ...counts }) => [id, counts]));
}

export const commentSchema = z.object({
  text: typedText(2000).trim().min(1),
  extent: z.object({ start: z.int32().min(0), end: z.int32() }).optional(),
});

export function addComment(
  scope: LeadScope,
  annotationId: string,
  { text: words, extent }: z.infer<typeof commentSchema>,
): Promise<{ id: number }> {
  return transaction(async (client) => {
    const { annotation, text } = await lockAnnotation(client, scope, annotationId);
    if (annotation.kind !== 'annotator') throw notFound();
    if (extent) requireExtent(text, extent);
    const [comment] = await sql<{ id: number }>(
      client,
      'INSERT INTO "ReviewComment" ("annotationId", start, "end", text, "userId") VALUES ($1, $2, $3, $4, $5) RETURNING id',
      [annotationId, extent?.start, extent?.end, words, scope.userId],
    );
    const { documentId } = annotation;
    await audit(scope, { action: 'review.comment', documentId, details: { annotationId } }, client);
    return comment!;
  });
}

export async function removeComment(scope: LeadScope, annotationId: string, id: number): Promise<void> {
  const { documentId } = await findAnnotation(pool(), scope, annotationId);
  await db().reviewComment.delete({ where: { id, annotationId } });
  await audit(scope, { action: 'review.uncomment', documentId, details: { annotationId } });
}
