import type { LeadScope } from '../access/authorize';
import { sql, type Connection } from '../database/pool';

/** SQL for people's own annotations `a` in the project $1, as pay counts them. Practice and imported work do not count. */
const WORK = `SELECT a."ownerId", a."documentId", a."activeMs", (a."submittedAt" IS NOT NULL)::int AS documents,
    CASE WHEN a."submittedAt" IS NULL THEN 0 ELSE a."spanCount" END AS spans, coalesce(a."submittedAt", a."updatedAt") AS at
  FROM "Annotation" a WHERE a."projectId" = $1 AND a.kind = 'annotator' AND NOT a.imported
    AND a."documentId" NOT IN (SELECT id FROM "Document" WHERE "projectId" = $1 AND purpose = 'practice')`;

/**
 * SQL for what is paid for in the project $1. Work counts when it is first submitted, gold documents included. Work that was
 * skipped or taken back before then counts for its time alone. Work on an erased document has no `documentId`.
 */
export const PAID_WORK = `${WORK} AND (a."submittedAt" IS NOT NULL OR a.status IN ('skipped', 'withdrawn'))
  UNION ALL SELECT "ownerId", NULL, "activeMs", documents, spans, at FROM "ErasedWork" WHERE "projectId" = $1`;

/** Call it before the locked documents are erased. An open draft counts for its time, as if it had been taken back. */
export async function keepPay(on: Connection, { project }: LeadScope, documentIds: readonly number[]): Promise<void> {
  await sql(
    on,
    `INSERT INTO "ErasedWork" ("projectId", "ownerId", "activeMs", documents, spans, at)
     SELECT $1, "ownerId", "activeMs", documents, spans, at FROM (${WORK} AND a."documentId" = ANY ($2::int[])) w
     WHERE documents > 0 OR "activeMs" > 0`,
    [project.id, documentIds],
  );
}
