import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';

/** The figures cover this many of the latest submissions on each side, and agreement this many pairs among them. */
const SUBMISSIONS = 1000;
const PAIRS = 100;

/** Work that was done with suggestions, or without. A figure that has no data is null. */
export interface AidFigures {
  aided: boolean;
  annotations: number;
  secondsPerThousandCharacters: number | null;
  secondsPerSpan: number | null;
  /** Pairs of annotations of one document, both on this side, and the F1 between them by edges and tag. */
  pairs: number;
  agreement: number | null;
}

export function compareAid({ project }: LeadScope): Promise<AidFigures[]> {
  const submitted = (a: string) =>
    `${a}.kind = 'annotator' AND ${a}.status IN ('submitted', 'approved') AND NOT ${a}.imported AND ${a}.aided = $2`;
  const side = async (aided: boolean) => {
    const [figures] = await sql<Omit<AidFigures, 'aided'>>(
      pool(),
      `WITH work AS (
         SELECT a.*, d.length FROM (
           SELECT id, "documentId", "activeMs", "spanCount", "submittedAt" FROM "Annotation" a
           WHERE "projectId" = $1 AND ${submitted('a')} ORDER BY "submittedAt" DESC LIMIT $3
         ) a JOIN "Document" d ON d.id = a."documentId" WHERE d.purpose = 'work'
       ), pairs AS (
         SELECT a."spanCount" + b."spanCount" AS spans, (
           SELECT count(*) - count(DISTINCT (start, "end", tag)) FROM "Span" WHERE "annotationId" IN (a.id, b.id)) AS shared
         FROM work a JOIN "Annotation" b ON b."documentId" = a."documentId" AND (b."submittedAt", b.id) < (a."submittedAt", a.id)
         WHERE ${submitted('b')} ORDER BY a."submittedAt" DESC LIMIT $4
       )
       SELECT * FROM (
         SELECT count(*)::int AS annotations,
           sum("activeMs")::float / nullif(sum(length) FILTER (WHERE "activeMs" > 0), 0) AS "secondsPerThousandCharacters",
           sum("activeMs")::float / 1000 / nullif(sum("spanCount") FILTER (WHERE "activeMs" > 0), 0) AS "secondsPerSpan" FROM work) time,
         (SELECT count(*)::int AS pairs, 2 * sum(shared)::float / nullif(sum(spans), 0) AS agreement FROM pairs) agreement`,
      [project.id, aided, SUBMISSIONS, PAIRS],
    );
    return { aided, ...figures! };
  };
  return Promise.all([side(true), side(false)]);
}
