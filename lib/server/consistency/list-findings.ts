import { isShokenError } from '@/lib/core/errors';
import { excerptOf, type Excerpt } from '@/lib/core/excerpt';
import type { Guideline } from '@/lib/core/guideline';
import type { Span } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { standingKey, type Finding, type FindingKind } from '@/lib/tagger/consistency';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';
import { planFix } from './plan-fix';

const PAGE = 50;

export interface FindingFilter {
  kind?: FindingKind;
  dismissed?: boolean;
  /** The first rank to list. */
  from?: number;
}

interface Row extends Omit<Finding, 'likeness' | 'score'> {
  documentId: number;
  documentName: string;
  annotationId: string;
  rank: number;
}

export interface ListedFinding extends Omit<Row, 'proposal'> {
  now: Excerpt;
  /** Absent if the rules refuse the proposal as it is. */
  fixed?: Excerpt;
  /** The words of `reasons.cue`. */
  cue?: string;
}

export interface FindingList {
  findings: ListedFinding[];
  /** The rank at which the next page starts. */
  next?: number;
  /** Places that were changed in the editor count until a page has passed over them. */
  counts: Partial<Record<FindingKind, number>>;
}

const LISTED = `"Finding" f JOIN "Annotation" a ON a."documentId" = f."documentId" AND a.kind = 'final'
  WHERE f."projectId" = $1 AND f."staleAt" IS DISTINCT FROM a.revision
    AND $2 = EXISTS (SELECT FROM "Dismissal" x WHERE x."documentId" = f."documentId" AND x.key = f.key)`;

function show(guideline: Guideline, text: Text, spans: Span[], { proposal, ...row }: Row): ListedFinding {
  const shown = { ...row, now: excerptOf(text, spans, row), cue: row.reasons.cue && text.of(row.reasons.cue) };
  try {
    return { ...shown, fixed: excerptOf(text, planFix(guideline, text, spans, { ...row, proposal }).add, row) };
  } catch (error) {
    if (!isShokenError(error)) throw error;
    return shown;
  }
}

/** Those of the rows that still hold. The others are marked, so that they are not read again until their document changes. */
async function stillHolding({ guideline }: LeadScope, rows: (Row & { revision: number })[]): Promise<ListedFinding[]> {
  const [annotations, documents] = await Promise.all([
    loadSpans(pool(), [...new Set(rows.map(({ annotationId }) => annotationId))]),
    sql<{ id: number; text: string }>(pool(), 'SELECT id, text FROM "Document" WHERE id = ANY ($1::int[])', [
      rows.map(({ documentId }) => documentId),
    ]),
  ]);
  const texts = new Map(documents.map(({ id, text }) => [id, new Text(text)]));
  const stale: object[] = [];
  const holding = rows.flatMap(({ revision, ...row }) => {
    const [text, spans] = [texts.get(row.documentId), annotations.get(row.annotationId)!];
    if (text && standingKey(guideline, spans, row) === row.key) return show(guideline, text, spans, row);
    stale.push({ documentId: row.documentId, key: row.key, staleAt: revision });
    return [];
  });
  if (stale.length) {
    await sql(
      pool(),
      `UPDATE "Finding" f SET "staleAt" = n."staleAt" FROM json_populate_recordset(NULL::"Finding", $1::json) n
       WHERE f."documentId" = n."documentId" AND f.key = n.key`,
      [JSON.stringify(stale)],
    );
  }
  return holding;
}

/** A page of the last check's findings, likeliest first, less those whose spans have changed since. */
export async function listFindings(scope: LeadScope, filter: FindingFilter = {}): Promise<FindingList> {
  const { kind = null, dismissed = false } = filter;
  const found: ListedFinding[] = [];
  for (let from = filter.from ?? 0; found.length <= PAGE;) {
    const rows = await sql<Row & { revision: number }>(
      pool(),
      `SELECT f."documentId", f.key, f.start, f."end", f.rank, f.kind, f.proposal, f.reasons, a.id AS "annotationId", a.revision,
         (SELECT "externalId" FROM "Document" WHERE id = f."documentId") AS "documentName"
       FROM ${LISTED} AND ($3::text IS NULL OR f.kind = $3) AND f.rank >= $4 ORDER BY f.rank LIMIT $5`,
      [scope.project.id, dismissed, kind, from, PAGE + 10],
    );
    if (!rows.length) break;
    found.push(...(await stillHolding(scope, rows)));
    from = rows.at(-1)!.rank + 1;
  }
  const counts = await sql<{ kind: FindingKind; count: number }>(
    pool(),
    `SELECT f.kind, count(*)::int AS count FROM ${LISTED} GROUP BY 1`,
    [scope.project.id, dismissed],
  );
  const findings = found.slice(0, PAGE);
  const documentIds = [...new Set(findings.map(({ documentId }) => documentId))];
  if (documentIds.length) await audit(scope, { action: 'consistency.view', details: { documentIds } });
  return {
    findings,
    next: found[PAGE]?.rank,
    counts: Object.fromEntries(counts.map(({ kind, count }) => [kind, count])),
  };
}
