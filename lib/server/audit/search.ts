import * as z from 'zod';
import { CSV_START, csvRow } from '@/lib/formats/spreadsheet';
import { pool, sql } from '../database/pool';
import { audit, DOWNLOADS } from './record';

const optional = <T>(schema: z.ZodType<T>) => z.preprocess((value) => value || undefined, schema.optional());

export const auditFilterSchema = z.object({
  /** Part of an action's name. */
  action: optional(z.string().max(100)),
  /** Part of a user's name or address. */
  user: optional(z.string().max(200)),
  /** A document's own id, or `#` and its number, which outlives its erasure. */
  document: optional(z.string().max(1000)),
  /** Days in UTC, both included. */
  from: optional(z.iso.date()),
  to: optional(z.iso.date()),
  /** Only events older than this one. */
  before: optional(z.string().regex(/^\d{1,18}$/)),
});

export type AuditFilter = z.infer<typeof auditFilterSchema>;

export interface AuditRow {
  id: string;
  at: Date;
  action: string;
  user: string | null;
  email: string | null;
  project: string | null;
  documentId: number | null;
  document: string | null;
  details: object;
}

/** A lead reads their project's events, and an admin all of them. */
type Reader = { userId: string } & ({ project: { id: number } } | { admin: boolean; project?: undefined });

/**
 * What the filter's words stand for. They are looked up first, so that the planner knows whether they are rare, and so
 * whether to use their indexes or to read back from the newest event.
 */
async function resolveWords({ project }: Reader, { action, user, document }: AuditFilter) {
  const [words] = await sql<{ actions: string[] | null; userIds: string[] | null; documentIds: number[] | null }>(
    pool(),
    `WITH RECURSIVE known (action) AS (
       SELECT min(action) FROM "AuditEvent"
       UNION ALL SELECT (SELECT min(action) FROM "AuditEvent" WHERE action > known.action) FROM known WHERE action IS NOT NULL)
     SELECT CASE WHEN $2::text IS NOT NULL THEN ARRAY(SELECT action FROM known WHERE strpos(action, lower($2)) > 0) END AS actions,
       CASE WHEN $3::text IS NOT NULL THEN ARRAY(SELECT id FROM "User" WHERE strpos(lower(name || ' ' || email), lower($3)) > 0) END AS "userIds",
       CASE WHEN $4::text IS NOT NULL THEN array_remove(
         ARRAY(SELECT id FROM "Document" WHERE "externalId" = $4 AND "projectId" = ANY (ARRAY(SELECT id FROM "Project" WHERE id = coalesce($1, id))))
           || substring($4 FROM '^#(\\d{1,9})$')::int, NULL) END AS "documentIds"`,
    [project?.id, action, user, document],
  );
  return words!;
}

/** Newest first. */
export async function searchAudit(reader: Reader, filter: AuditFilter, limit: number): Promise<AuditRow[]> {
  const { actions, userIds, documentIds } = await resolveWords(reader, filter);
  const listed = documentIds?.map((id) => `[${id}]`);
  return sql<AuditRow>(
    pool(),
    // A document's events are few, so they are all found before any is left out.
    `WITH found AS ${documentIds ? '' : 'NOT'} MATERIALIZED (
       SELECT * FROM "AuditEvent"
       WHERE ($1::int IS NULL OR "projectId" = $1) AND ($2::text[] IS NULL OR action = ANY ($2))
         AND ($3::uuid[] IS NULL OR "userId" = ANY ($3))
         AND ($4::int[] IS NULL OR "documentId" = ANY ($4) OR details -> 'documentIds' @> ANY ($9::jsonb[])
           OR action = ANY ($10::text[]) AND EXISTS (
             SELECT FROM jsonb_array_elements(details -> 'held') run, unnest($4) wanted WHERE wanted BETWEEN (run -> 0)::int AND (run -> 1)::int))
         AND ($5::timestamp IS NULL OR at >= $5::timestamp AT TIME ZONE 'UTC')
         AND ($6::timestamp IS NULL OR at < ($6::timestamp + interval '1 day') AT TIME ZONE 'UTC')
         AND ($7::bigint IS NULL OR id < $7))
     SELECT e.id::text, e.at, e.action, u.name AS "user", u.email, p.name AS project, e."documentId", d."externalId" AS document,
       e.details - 'held' AS details
     FROM (SELECT * FROM found ORDER BY id DESC LIMIT $8) e
     LEFT JOIN "User" u ON u.id = e."userId" LEFT JOIN "Project" p ON p.id = e."projectId" LEFT JOIN "Document" d ON d.id = e."documentId"
     ORDER BY e.id DESC`,
    [
      reader.project?.id,
      actions,
      userIds,
      documentIds,
      filter.from,
      filter.to,
      filter.before,
      limit,
      listed,
      DOWNLOADS,
    ],
  );
}

/** Every matching event, as CSV. */
export async function* exportAudit(reader: Reader, filter: AuditFilter): AsyncGenerator<string> {
  await audit(reader, { action: 'audit.export' });
  yield (
    CSV_START +
    csvRow(['event', 'time', 'action', 'user', 'email', 'project', 'document number', 'document', 'details'])
  );
  for (let rows = await searchAudit(reader, filter, 5000); rows.length;) {
    const cells = rows.map((row) => [
      row.id,
      row.at.toISOString(),
      row.action,
      row.user,
      row.email,
      row.project,
      row.documentId,
      row.document,
      JSON.stringify(row.details),
    ]);
    yield cells.map((row) => csvRow(row.map((cell) => cell ?? ''))).join('');
    rows = await searchAudit(reader, { ...filter, before: rows.at(-1)!.id }, 5000);
  }
}
