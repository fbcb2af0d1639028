import { SYSTEM } from '../access/actor';
import { db } from '../database/client';
import type { Project } from '../database/generated/client';
import { enqueue } from '../jobs/jobs';

/** Whether anything would use a model: the editor, or the queue's order. */
export const usesModel = ({ suggestionsOn, queueOrder }: Project): boolean =>
  suggestionsOn || queueOrder === 'uncertain';

/**
 * Has the worker learn from new work and tag the documents that come next. Call it after any change to either.
 * Calls are merged, and the pause grows with the corpus, so that training never takes much of a core.
 */
export async function scheduleLearning(projectId: number): Promise<void> {
  const last = await db().taggerModel.findFirst({
    where: { projectId },
    orderBy: { id: 'desc' },
    select: { documents: true },
  });
  const delaySeconds = last ? 5 + last.documents / 3 : 0;
  await enqueue(
    { userId: SYSTEM.userId, project: { id: projectId } },
    'learn',
    {},
    { background: true, once: true, delaySeconds },
  );
}
