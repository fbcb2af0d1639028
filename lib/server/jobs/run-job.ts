import { once } from 'node:events';
import { ShokenError } from '@/lib/core/errors';
import { serverMessages } from '@/lib/i18n/server';
import { db } from '../database/client';
import type { Job, Prisma } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { explainFailure } from '../failures';

const ATTEMPTS = 5;

/** Cheap enough to call often. It throws once the job is cancelled. */
export type Progress = (done: number, total?: number) => Promise<void>;

export interface JobContext {
  job: Job;
  progress: Progress;
}

/** What each file in `handlers/` exports as `run`. It runs again after a crash, so it must be safe to repeat. */
export type JobHandler = (context: JobContext) => Promise<unknown>;

function progressOf({ id }: Job): Progress {
  let reported = 0;
  return async (done, total) => {
    if (Date.now() - reported < 250) return;
    reported = Date.now();
    const { cancelling } = await db().job.update({
      where: { id },
      data: { done, total },
      select: { cancelling: true },
    });
    if (cancelling) throw new ShokenError('cancelled', serverMessages.cancelled);
  };
}

async function attempt(job: Job): Promise<Prisma.JobUpdateInput> {
  try {
    if (job.attempts > ATTEMPTS) throw new ShokenError('interrupted', serverMessages.interrupted);
    const { run } = (await import(`./handlers/${job.kind}.ts`)) as { run: JobHandler };
    return { status: 'done', result: (await run({ job, progress: progressOf(job) })) ?? undefined };
  } catch (error) {
    const { code, localized, details } = explainFailure(error);
    if (code === 'database-unavailable') throw error;
    const stored = { code, localized, details } as Prisma.InputJsonObject;
    return { status: code === 'cancelled' ? 'cancelled' : 'failed', error: stored };
  }
}

/** Runs a job to its end, unless it has ended or is running elsewhere. The lock goes with a process that dies. */
export async function runJob(id: string): Promise<void> {
  const holder = await pool().connect();
  try {
    const [lock] = await sql<{ taken: boolean }>(
      holder,
      'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken',
      [id],
    );
    if (!lock?.taken) return;
    const [job] = await db().job.updateManyAndReturn({
      where: { id, status: { in: ['queued', 'running'] } },
      data: { status: 'running', attempts: { increment: 1 } },
    });
    if (!job) return;
    // Without its lock, the job may start elsewhere, so this run must end.
    const lost = once(holder, 'error').then(([error]) => Promise.reject(error as Error));
    const outcome = await Promise.race([attempt(job), lost]);
    await db().job.updateMany({ where: { id }, data: { ...outcome, endedAt: new Date() } });
  } finally {
    holder.release(true);
  }
}
