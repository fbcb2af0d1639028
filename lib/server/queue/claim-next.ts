import type { Scope } from '../access/authorize';
import { deskPool, sql, deskTransaction, type Connection } from '../database/pool';
import { requireQualified } from '../onboarding/gate';
import { lockDesk, openDrafts } from './hand-out';

/** Each order has an index of the claimable documents alone. */
export const ORDERS = { imported: 'id', random: 'lot', uncertain: 'uncertainty DESC, id' };
const UNSEEN = 'NOT EXISTS (SELECT FROM "Annotation" WHERE "documentId" = d.id AND "ownerId" = $2 OFFSET 0)';
const LOCK_FREE = 'FOR NO KEY UPDATE OF d SKIP LOCKED';

async function unfinishedWork(on: Connection, { project, userId }: Scope, except: readonly string[]) {
  const [found] = await sql<{ id: string }>(
    on,
    `SELECT a.id FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
     WHERE a."projectId" = $1 AND a."ownerId" = $2 AND a.status IN ('draft', 'returned') AND a.id <> ALL ($3::uuid[])
       AND NOT d.flagged AND d.purpose <> 'practice'
     ORDER BY a.status DESC, a.revision > 0 DESC, d.priority DESC, a."createdAt", d.id LIMIT 1`,
    [project.id, userId, except],
  );
  return found?.id;
}

async function nextDocument(on: Connection, { project, userId }: Scope, lock = ''): Promise<number | undefined> {
  const [found] = await sql<{ id: number }>(
    on,
    `SELECT id FROM "Document" d WHERE "projectId" = $1 AND purpose = 'work' AND claimed < needed AND NOT flagged AND ${UNSEEN}
     ORDER BY priority DESC, ${ORDERS[project.queueOrder]} LIMIT 1 ${lock}`,
    [project.id, userId],
  );
  return found?.id;
}

/** By chance, and from a random place, so that neither a rhythm nor a colleague gives one away. */
async function drawGold(on: Connection, { project, userId, role }: Scope): Promise<number | undefined> {
  if (role !== 'annotator' || Math.random() >= project.goldShare) return undefined;
  const [found] = await sql<{ id: number }>(
    on,
    `SELECT id FROM "Document" d WHERE "projectId" = $1 AND purpose = 'gold' AND NOT flagged AND ${UNSEEN}
       AND EXISTS (SELECT FROM "Annotation" WHERE "documentId" = d.id AND kind = 'gold' AND "spanCount" > 0)
     ORDER BY random() LIMIT 1 ${LOCK_FREE}`,
    [project.id, userId],
  );
  return found?.id;
}

async function claim(on: Connection, scope: Scope): Promise<string | undefined> {
  const workId = await nextDocument(on, scope, LOCK_FREE);
  // Gold only stands in for work: at the end of the queue it would be known for what it is.
  if (!workId) return undefined;
  const goldId = await drawGold(on, scope);
  if (!goldId) await sql(on, 'UPDATE "Document" SET claimed = claimed + 1 WHERE id = $1', [workId]);
  const [draft] = await openDrafts(on, scope, scope.userId, [goldId ?? workId]);
  return draft!.id;
}

/**
 * The id of the annotation to work on next: returned work, then an unfinished draft, then a new claim. `except` names
 * annotations to pass over, so that the editor can fetch the next document while one is open.
 */
export async function claimNext(scope: Scope, except: readonly string[] = []): Promise<string | undefined> {
  await requireQualified(scope);
  for (;;) {
    const annotationId = await deskTransaction(async (client) => {
      // So that two tabs get the same document.
      await lockDesk(client, scope, scope.userId);
      return (await unfinishedWork(client, scope, except)) ?? claim(client, scope);
    });
    if (annotationId) return annotationId;
    // A document that is locked for someone's save is not an empty queue. Wait for it while holding nothing.
    const busyId = await nextDocument(deskPool(), scope);
    if (!busyId) return undefined;
    await sql(deskPool(), 'SELECT FROM "Document" WHERE id = $1 FOR NO KEY UPDATE', [busyId]);
  }
}
