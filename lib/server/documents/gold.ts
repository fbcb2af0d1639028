import type { LeadScope } from '../access/authorize';
import { storeDecisions } from '../annotations/decisions';
import { sql, type Connection } from '../database/pool';
import { takeBack } from '../queue/hand-out';

/** The time is when it became what it is, which tells attempts at a gold document from the work that made it. */
async function rekind(on: Connection, documentIds: number[], kind: 'final' | 'gold'): Promise<void> {
  await sql(
    on,
    `WITH changed AS (
       UPDATE "Annotation" SET kind = $2, "createdAt" = now() WHERE "documentId" = ANY ($1::int[]) AND kind <> 'annotator' RETURNING id)
     UPDATE "Span" SET kind = $2 WHERE "annotationId" = ANY (ARRAY(SELECT id FROM changed))`,
    [documentIds, kind],
  );
}

/** Moves the finished ones among locked documents out of the corpus. Their final spans become the answers. */
export async function makeGold(on: Connection, documentIds: number[]): Promise<number[]> {
  const rows = await sql<{ id: number }>(
    on,
    `UPDATE "Document" d SET purpose = 'gold', status = 'open', "finishedAt" = NULL
     WHERE id = ANY ($1::int[]) AND purpose = 'work' AND status = 'finished'
       AND EXISTS (SELECT FROM "Annotation" WHERE "documentId" = d.id AND kind = 'final' AND "spanCount" > 0) RETURNING id`,
    [documentIds],
  );
  const ids = rows.map(({ id }) => id);
  await rekind(on, ids, 'gold');
  return ids;
}

/** Moves the gold ones among locked documents into the corpus. The answers stand as final, whatever the attempts say. */
export async function unmakeGold(on: Connection, scope: LeadScope, documentIds: number[]): Promise<number[]> {
  const rows = await sql<{ id: number; length: number }>(
    on,
    `SELECT id, length FROM "Document" WHERE id = ANY ($1::int[]) AND purpose = 'gold'`,
    [documentIds],
  );
  const ids = rows.map(({ id }) => id);
  await takeBack(on, ids, { handOver: false });
  await rekind(on, ids, 'final');
  await sql(
    on,
    `WITH excused AS (UPDATE "Annotation" SET "needsReview" = false WHERE "documentId" = ANY ($1::int[]) AND "needsReview")
     UPDATE "Document" SET purpose = 'work' WHERE id = ANY ($1::int[])`,
    [ids],
  );
  const wholes = rows.map(({ id, length }) => ({ documentId: id, start: 0, end: length }));
  await storeDecisions(on, wholes, scope);
  return ids;
}
