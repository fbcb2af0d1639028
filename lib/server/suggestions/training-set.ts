import { createHash } from 'node:crypto';
import type { TrainingDocument } from '@/lib/tagger/learner';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import { pool, sql } from '../database/pool';

/** Training reads at most this much, which bounds its time and memory. */
export const MOST_DOCUMENTS = 2000;
const MOST_CHARACTERS = 1_200_000;

/** As PostgreSQL's `md5` gives it. It tells texts apart, and guards nothing. */
export const textHash = (text: string): string => createHash('md5').update(text).digest('hex');

/** SQL for whether a model may learn from the document `d`. A copy of a gold document would give its answers away. */
export const MAY_TEACH = `d.purpose = 'work' AND NOT d.flagged
  AND md5(d.text) NOT IN (SELECT md5(text) FROM "Document" WHERE "projectId" = $1 AND purpose = 'gold')`;

export interface Lesson {
  documentId: number;
  annotationId: string;
  revision: number;
}

/** One annotation for each document to learn from: the final one, or else an annotator's. The newest are preferred. */
export function listLessons({ project }: LeadScope): Promise<Lesson[]> {
  return sql<Lesson>(
    pool(),
    `WITH best AS (
       SELECT DISTINCT ON (d.id) d.id, d.length, a.id AS annotation, a.revision, a.kind, a."updatedAt"
       FROM "Document" d JOIN "Annotation" a ON a."documentId" = d.id
       WHERE d."projectId" = $1 AND ${MAY_TEACH} AND CASE a.kind
         WHEN 'final' THEN d.status NOT IN ('open', 'review', 'disputed') ELSE a.status IN ('submitted', 'approved') END
       ORDER BY d.id, a.kind = 'final' DESC, a.status = 'approved' DESC, a."submittedAt"
     ), ranked AS (
       SELECT *, count(*) OVER newest AS place, sum(length) OVER newest AS characters FROM best
       WINDOW newest AS (ORDER BY kind = 'final' DESC, "updatedAt" DESC, id DESC)
     )
     SELECT id AS "documentId", annotation AS "annotationId", revision FROM ranked
     WHERE place <= $2 AND characters <= $3 ORDER BY id`,
    [project.id, MOST_DOCUMENTS, MOST_CHARACTERS],
  );
}

export async function loadLessons(lessons: readonly Lesson[]): Promise<(TrainingDocument & { id: number })[]> {
  const ids = lessons.map(({ annotationId }) => annotationId);
  const spans = await loadSpans(pool(), ids);
  const rows = await sql<{ id: number; text: string; group: string | null; annotationId: string }>(
    pool(),
    `SELECT d.id, d.text, d."group", a.id AS "annotationId" FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
     WHERE a.id = ANY ($1::uuid[]) ORDER BY d.id`,
    [ids],
  );
  return rows.map(({ id, text, group, annotationId }) => ({
    id,
    text,
    group: group ?? undefined,
    spans: spans.get(annotationId)!,
  }));
}

export function goldTexts({ project }: LeadScope): Promise<{ text: string }[]> {
  return sql(pool(), `SELECT text FROM "Document" WHERE "projectId" = $1 AND purpose = 'gold' ORDER BY id`, [
    project.id,
  ]);
}
