import { isLead, type ExpertScope } from '../access/authorize';
import { sql, type Connection } from '../database/pool';
import type { QueueView } from './schemas';

const COLUMNS = `"annotationId", "documentId", start, "end", tag, text, term, attributes, question, guess, kept`;

/**
 * Runs `select` with the table `waiting`: the final spans that `scope` may rule on, each with its term's referral.
 * This is the one place that says what an expert sees. `select`'s own values start at $7.
 */
export function selectWaiting<Row>(
  on: Connection,
  scope: ExpertScope,
  { view, terms }: { view: QueueView | 'any'; terms?: readonly string[] },
  select: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const wanted = `"projectId" = $1 AND kind = 'final' AND ($6::text[] IS NULL OR term = ANY ($6))`;
  return sql<Row>(
    on,
    `WITH raised AS NOT MATERIALIZED (
       SELECT ${COLUMNS} FROM "Span" WHERE ${wanted} AND tag = $2 AND ($5 = 'any' OR kept = ($5 = 'kept'))
       UNION ALL
       SELECT ${COLUMNS} FROM "Span" WHERE ${wanted} AND tag <> $2 AND question IS NOT NULL AND $5 <> 'kept'
     ), referred AS (
       SELECT DISTINCT ON (term) term, true AS passed, r."expertId", r.note
       FROM raised JOIN "Referral" r USING ("documentId", start, "end") WHERE r."projectId" = $1 AND NOT kept
     ), waiting AS (
       SELECT * FROM raised w LEFT JOIN referred USING (term)
       WHERE ($5 <> 'passed' OR passed) AND ($3 OR (
         NOT kept AND (passed OR tag <> $2) AND coalesce("expertId", $4::uuid) = $4::uuid
         AND w."documentId" NOT IN (SELECT id FROM "Document" WHERE "projectId" = $1 AND flagged)))
     ) ${select}`,
    [scope.project.id, scope.guideline.pendingTag, isLead(scope), scope.userId, view, terms ?? null, ...values],
  );
}
