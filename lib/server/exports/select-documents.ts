import type { LeadScope } from '../access/authorize';
import { pool, sql, type Connection } from '../database/pool';
import type { ExportCounts, LeftOut, Selection } from './schemas';

/** SQL over the documents `d`, each with the annotation `a` that would be written, and why it would not be. */
function selecting({ project }: LeadScope, { all, annotatorId }: Selection) {
  const standing = `status NOT IN ('skipped', 'withdrawn')`;
  const finished = annotatorId ? `a.status IN ('submitted', 'approved')` : `d.status = 'finished'`;
  return {
    from: annotatorId
      ? `"Document" d JOIN "Annotation" a ON a."documentId" = d.id AND a."ownerId" = $2 AND a.${standing}`
      : `"Document" d LEFT JOIN LATERAL (SELECT * FROM "Annotation" WHERE "documentId" = d.id AND ${standing}
           ORDER BY kind = 'final' DESC, "updatedAt" DESC, id LIMIT 1) a ON true`,
    reason: `CASE WHEN d.purpose <> 'work' THEN d.purpose::text WHEN d.flagged THEN 'flagged'
      WHEN NOT (${all ? 'true' : finished}) THEN 'unfinished' END`,
    values: annotatorId ? [project.id, annotatorId] : [project.id],
  };
}

export async function countExport(
  scope: LeadScope,
  selection: Selection,
  on: Connection = pool(),
): Promise<ExportCounts> {
  const { from, reason, values } = selecting(scope, selection);
  const rows = await sql<{ reason: keyof LeftOut | null; count: number }>(
    on,
    `SELECT ${reason} AS reason, count(*)::int FROM ${selection.annotatorId ? from : '"Document" d'}
     WHERE d."projectId" = $1 GROUP BY 1`,
    values,
  );
  const of = (wanted: keyof LeftOut | null) => rows.find((row) => row.reason === wanted)?.count ?? 0;
  return {
    documents: of(null),
    leftOut: { unfinished: of('unfinished'), flagged: of('flagged'), gold: of('gold'), practice: of('practice') },
  };
}

export interface Selected {
  id: number;
  annotationId: string | null;
  length: number;
  spanCount: number | null;
}

/** In import order. With `lock`, none of them changes until the transaction ends. */
export function selectDocuments(on: Connection, scope: LeadScope, selection: Selection, { lock = false } = {}) {
  const { from, reason, values } = selecting(scope, selection);
  return sql<Selected>(
    on,
    `SELECT d.id, a.id AS "annotationId", d.length, a."spanCount" FROM ${from}
     WHERE d."projectId" = $1 AND ${reason} IS NULL ORDER BY d.id ${lock ? 'FOR SHARE OF d' : ''}`,
    values,
  );
}
