import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import { enqueue } from '../jobs/jobs';
import type { Checked } from './check-corpus';

export interface CheckState {
  last?: Checked & { at: Date };
  /** The check that is under way. */
  jobId?: string;
}

export async function readCheck({ project }: LeadScope): Promise<CheckState> {
  const where = { projectId: project.id, kind: 'consistency' };
  const [running, last] = await Promise.all([
    db().job.findFirst({ where: { ...where, endedAt: null }, select: { id: true } }),
    db().snapshot.findUnique({ where: { projectId_name: { projectId: project.id, name: where.kind } } }),
  ]);
  return { jobId: running?.id, last: last ? { ...(last.data as unknown as Checked), at: last.at } : undefined };
}

/** Gives the id of the job. A check that is under way stands for this one. */
export async function startCheck(scope: LeadScope): Promise<string> {
  return (await readCheck(scope)).jobId ?? enqueue(scope, 'consistency', {}, { once: true });
}
