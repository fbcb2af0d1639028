import type { Mark } from '@/lib/core/spans';
import type { Scope } from '../access/authorize';
import { audit } from '../audit/record';
import { sql, type Connection } from '../database/pool';
import { MARKS_JSON } from '../exports/document-rows';
import { enqueue } from '../jobs/jobs';
import { maskCorrection, type Masking } from '../privacy/black-out';

export type Withdrawal = { reason: 'erased' } | ({ reason: 'masked' } & Masking);

async function maskCorrections(on: Connection, documentIds: readonly number[], masking: Masking) {
  const rows = await sql<{ releaseId: string; documentId: number; spans: Mark[] }>(
    on,
    'SELECT "releaseId", "documentId", spans FROM "ReleaseDocument" WHERE "documentId" = ANY ($1::int[])',
    [documentIds],
  );
  for (const { releaseId, documentId, spans } of rows) {
    await sql(
      on,
      `UPDATE "ReleaseDocument" SET spans = m.spans::json, digest = md5(m.spans)::uuid
       FROM (SELECT ${MARKS_JSON} AS spans FROM json_populate_recordset(NULL::"Span", $3::json) s) m
       WHERE "releaseId" = $1::uuid AND "documentId" = $2`,
      [releaseId, documentId, JSON.stringify(spans.map((span) => maskCorrection(span, masking)))],
    );
  }
}

/**
 * Call it in the transaction that erases or masks the documents, before it does. The files of every release that holds
 * one of them go at once, and a job makes the next issue, with a notice. Gives those releases' ids.
 */
export async function reissueReleases(
  on: Connection,
  scope: Scope,
  documentIds: readonly number[],
  change: Withdrawal,
): Promise<string[]> {
  const locked = await sql<{ id: number }>(
    on,
    'SELECT id FROM "Document" WHERE id = ANY ($1::int[]) AND "projectId" = $2 ORDER BY id FOR NO KEY UPDATE',
    [documentIds, scope.project.id],
  );
  const own = locked.map(({ id }) => id);
  const releases = await sql<{ id: string }>(
    on,
    `UPDATE "Release" r SET issue = issue + 1, archive = NULL, statistics = NULL, card = NULL,
       reissues = reissues || jsonb_build_object('date', to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD'), 'reason', $2::text, 'documents', held.count)
     FROM (SELECT "releaseId", count(*) FROM "ReleaseDocument" WHERE "documentId" = ANY ($1::int[]) GROUP BY 1) held
     WHERE r.id = held."releaseId" RETURNING r.id`,
    [own, change.reason],
  );
  const ids = releases.map(({ id }) => id);
  if (!ids.length) return ids;
  await sql(on, 'DELETE FROM "ReleasePart" WHERE "releaseId" = ANY ($1::uuid[])', [ids]);
  if (change.reason === 'masked') await maskCorrections(on, own, change);
  await enqueue(scope, 'reissue', {}, { on });
  await audit(scope, { action: 'release.reissue', details: { releaseIds: ids, reason: change.reason } }, on);
  return ids;
}
