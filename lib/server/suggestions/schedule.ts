import { SYSTEM } from '../access/actor';
import type { Project } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { enqueue } from '../jobs/jobs';

/** Whether anything would use a model: the editor, or the queue's order. */
export const usesModel = ({ suggestionsOn, queueOrder }: Project): boolean =>
  suggestionsOn || queueOrder === 'uncertain';

/**
 * Has the worker learn from new work and tag the documents that come next. Call it after any change to either.
 * Calls are merged, and the pause grows with the corpus, so that training never takes much of a core.
 */
export async function scheduleLearning(projectId: number): Promise<void> {
  const [last] = await sql<{ documents: number }>(
    pool(),
    'SELECT documents FROM "TaggerModel" WHERE "projectId" = $1 ORDER BY id DESC LIMIT 1',
    [projectId],
  );
  const delaySeconds = last ? 5 + last.documents / 3 : 0;
  await enqueue(
    { userId: SYSTEM.userId, project: { id: projectId } },
    'learn',
    {},
    { background: true, once: true, delaySeconds },
  );
}
