import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import { enqueue } from '../jobs/jobs';
import type { Checked } from './check-corpus';

const KIND = 'consistency';

export interface CheckState {
  /** The check whose findings are listed. */
  last?: Checked & { at: Date };
  /** The latest check, if it is under way or has failed. */
  job?: { id: string; running: boolean };
}

export async function readCheck({ project: { id: projectId } }: LeadScope): Promise<CheckState> {
  // The job is read first, so that a finished one is never seen without its findings.
  const job = await db().job.findFirst({ where: { projectId, kind: KIND }, orderBy: { createdAt: 'desc' } });
  const last = await db().snapshot.findUnique({ where: { projectId_name: { projectId, name: KIND } } });
  return {
    job: job && (!job.endedAt || job.status === 'failed') ? { id: job.id, running: !job.endedAt } : undefined,
    last: last ? { ...(last.data as unknown as Checked), at: last.at } : undefined,
  };
}

/** Gives the id of the job. A check that is under way stands for this one. */
export async function startCheck(scope: LeadScope): Promise<string> {
  const { job } = await readCheck(scope);
  return job?.running ? job.id : enqueue(scope, KIND, {}, { once: true });
}
