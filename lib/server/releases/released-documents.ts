import type { TaggedDocument } from '@/lib/core/document';
import { sql, type Connection } from '../database/pool';
import { mapAhead, weighedBatches, weightOf } from '../documents/weighed-batches';
import { BATCH_WEIGHT, DOCUMENT_COLUMNS, documentOf, type DocumentRow } from '../exports/document-rows';

export interface Listed {
  id: number;
  length: number;
  suggested: number;
}

/** In import order. */
export const listReleased = (on: Connection, releaseId: string): Promise<Listed[]> =>
  sql<Listed>(
    on,
    `SELECT d.id, d.length, r.suggested FROM "ReleaseDocument" r JOIN "Document" d ON d.id = r."documentId"
     WHERE r."releaseId" = $1 ORDER BY d.id`,
    [releaseId],
  );

/** In the order of their ids. */
export async function loadReleased(on: Connection, releaseId: string, ids: number[]): Promise<TaggedDocument[]> {
  const rows = await sql<DocumentRow>(
    on,
    `SELECT ${DOCUMENT_COLUMNS}, r.spans::text FROM unnest($2::int[]) wanted (id) JOIN "Document" d ON d.id = wanted.id,
       LATERAL (SELECT spans FROM "ReleaseDocument" WHERE "releaseId" = $1 AND "documentId" = wanted.id LIMIT 1) r
     ORDER BY d.id`,
    [releaseId, ids],
  );
  return rows.map(documentOf);
}

export function releasedBatches(on: Connection, releaseId: string, listed: readonly Listed[]) {
  const batches = weighedBatches(listed, ({ length }) => weightOf(length, length / 10), BATCH_WEIGHT);
  return mapAhead(batches, (batch) =>
    loadReleased(
      on,
      releaseId,
      batch.map(({ id }) => id),
    ),
  );
}
