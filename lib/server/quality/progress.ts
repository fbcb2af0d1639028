import { addMatches, f1, noMatches, type Matches } from '@/lib/core/agreement';
import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import type { DocumentStatus } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { comparedWork, matchesOf } from './compared-work';

const CHART_DAYS = 30;
const PACE_DAYS = 14;

export interface Performance {
  userId: string;
  documents: number;
  spans: number;
  pending: number;
  activeMs: number;
  goldDocuments: number;
  goldF1?: number;
}

export interface Progress {
  /** The last 30 days, oldest first: documents submitted that day, and those finished by its end. */
  days: { day: string; submitted: number; finished: number }[];
  /** Submissions still needed, and those made each day lately. */
  remaining: number;
  pace: number;
  /** The day on which the last would be made at that pace. */
  finish?: string;
  people: Performance[];
}

/** People's own submitted work on real and gold documents. */
const SUBMITTED = `"Annotation" a JOIN "Document" d ON d.id = a."documentId"
  WHERE a."projectId" = $1 AND a.kind = 'annotator' AND NOT a.imported AND a."submittedAt" IS NOT NULL AND d.purpose <> 'practice'`;

async function measurePeople(scope: LeadScope): Promise<Performance[]> {
  const gold = new Map<string | null, Matches & { documents: number }>();
  for await (const { pairs } of comparedWork(scope, 'gold')) {
    for (const pair of pairs) {
      const score = gold.get(pair[1].ownerId) ?? { ...noMatches(), documents: 0 };
      gold.set(pair[1].ownerId, { ...addMatches(score, matchesOf([pair])), documents: score.documents + 1 });
    }
  }
  const rows = await sql<Omit<Performance, 'goldDocuments'>>(
    pool(),
    `SELECT "ownerId" AS "userId", count(*)::int AS documents, sum("spanCount")::int AS spans, sum("activeMs")::float AS "activeMs",
       coalesce(sum(p.count), 0)::int AS pending
     FROM (SELECT a.* FROM ${SUBMITTED}) a LEFT JOIN (
       SELECT "annotationId", count(*) FROM "Span" WHERE "projectId" = $1 AND kind = 'annotator' AND tag = $2 GROUP BY 1
     ) p ON p."annotationId" = a.id GROUP BY 1 ORDER BY 2 DESC`,
    [scope.project.id, scope.guideline.pendingTag],
  );
  return rows.map((row) => {
    const score = gold.get(row.userId);
    return { ...row, goldDocuments: score?.documents ?? 0, goldF1: score && f1(score) };
  });
}

export async function measureProgress(scope: LeadScope): Promise<Progress> {
  const { id, timeZone } = scope.project;
  const days = await sql<Progress['days'][number]>(
    pool(),
    `WITH submitted AS (SELECT (a."submittedAt" AT TIME ZONE $2)::date AS day, count(*) FROM ${SUBMITTED} AND d.purpose = 'work' GROUP BY 1),
       finished AS (SELECT ("finishedAt" AT TIME ZONE $2)::date AS day, count(*) FROM "Document" WHERE "projectId" = $1 AND purpose = 'work' GROUP BY 1)
     SELECT to_char(c.day, 'YYYY-MM-DD') AS day, coalesce((SELECT count FROM submitted WHERE day = c.day), 0)::int AS submitted,
       coalesce((SELECT sum(count) FROM finished WHERE day <= c.day), 0)::int AS finished
     FROM (SELECT (now() AT TIME ZONE $2)::date - n AS day FROM generate_series(0, ${CHART_DAYS - 1}) n) c ORDER BY c.day`,
    [id, timeZone],
  );
  const [{ remaining }] = (await sql<{ remaining: number }>(
    pool(),
    `SELECT coalesce(sum(greatest(needed, claimed) - (
       SELECT count(*) FROM "Annotation" WHERE "documentId" = d.id AND status IN ('submitted', 'approved'))), 0)::int AS remaining
     FROM "Document" d WHERE "projectId" = $1 AND purpose = 'work' AND status = 'open'`,
    [id],
  )) as [{ remaining: number }];
  // Days before work began do not slow the pace.
  const begun = days
    .slice(
      Math.max(
        0,
        days.findIndex(({ submitted }) => submitted),
      ),
    )
    .slice(-PACE_DAYS);
  const pace = begun.reduce((sum, { submitted }) => sum + submitted, 0) / begun.length;
  const finish =
    pace && remaining ? new Date(Date.parse(days.at(-1)!.day) + Math.ceil(remaining / pace) * 86_400_000) : undefined;
  return { days, remaining, pace, finish: finish?.toISOString().slice(0, 10), people: await measurePeople(scope) };
}

/** How many of the corpus's documents are in each state, and how many are flagged, at this moment. */
export async function countDocuments({ project }: LeadScope) {
  const rows = await db().document.groupBy({
    by: ['status', 'flagged'],
    where: { projectId: project.id, purpose: 'work' },
    _count: true,
  });
  const sum = (counted: typeof rows) => counted.reduce((total, { _count }) => total + _count, 0);
  const of = (wanted: DocumentStatus) => sum(rows.filter(({ status }) => status === wanted));
  return { total: sum(rows), flagged: sum(rows.filter(({ flagged }) => flagged)), of };
}

/** The names of everyone who is in the project or has worked in it, by id. */
export async function namesOf({ project }: LeadScope): Promise<Record<string, string>> {
  const users = await sql<{ id: string; name: string }>(
    pool(),
    `SELECT id, name FROM "User" u WHERE EXISTS (SELECT FROM "Membership" WHERE "projectId" = $1 AND "userId" = u.id)
       OR (SELECT true FROM "Annotation" WHERE "projectId" = $1 AND "ownerId" = u.id LIMIT 1) ORDER BY name`,
    [project.id],
  );
  return Object.fromEntries(users.map(({ id, name }) => [id, name]));
}
