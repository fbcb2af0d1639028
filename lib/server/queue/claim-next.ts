import { newId } from '@/lib/core/spans';
import type { Scope } from '../access/authorize';
import { sql, transaction } from '../database/pool';
import { requireQualified } from '../onboarding/gate';

const ORDERS = { imported: 'id', random: 'lot', uncertain: 'uncertainty DESC, id' };

/**
 * The id of the annotation to work on next: returned work, then an unfinished draft, then a new claim. `except` names
 * annotations to pass over, so that the editor can fetch the next document while one is open.
 */
export function claimNext(scope: Scope, except: readonly string[] = []): Promise<string | undefined> {
  const { project, userId } = scope;
  return transaction(async (client) => {
    await requireQualified(scope, client);
    // One claim at a time for each person, so that two tabs get the same document.
    await sql(client, 'SELECT pg_advisory_xact_lock($1, hashtext($2))', [project.id, userId]);
    const [unfinished] = await sql<{ id: string }>(
      client,
      `SELECT a.id FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
       WHERE a."projectId" = $1 AND a."ownerId" = $2 AND a.status IN ('draft', 'returned') AND a.id <> ALL ($3::uuid[])
         AND NOT d.flagged AND d.purpose <> 'practice'
       ORDER BY a.status DESC, a."createdAt", d.id LIMIT 1`,
      [project.id, userId, except],
    );
    if (unfinished) return unfinished.id;
    const [claimed] = await sql<{ id: string }>(
      client,
      `WITH chosen AS (
         SELECT id FROM "Document" d
         WHERE "projectId" = $1 AND purpose = 'work' AND claimed < needed AND NOT flagged
           AND NOT EXISTS (SELECT FROM "Annotation" WHERE "documentId" = d.id AND "ownerId" = $2)
         ORDER BY priority DESC, ${ORDERS[project.queueOrder]} LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
       ), counted AS (UPDATE "Document" d SET claimed = claimed + 1 FROM chosen WHERE d.id = chosen.id)
       INSERT INTO "Annotation" (id, "projectId", "documentId", kind, "ownerId")
       SELECT $3, $1, id, 'annotator', $2 FROM chosen RETURNING id`,
      [project.id, userId, newId()],
    );
    return claimed?.id;
  });
}
