import { once } from 'node:events';
import { ShokenError } from '@/lib/core/errors';
import { serverMessages } from '@/lib/i18n/server';
import type { Job } from '../database/generated/client';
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
    const [job] = await sql<Pick<Job, 'cancelling'>>(
      pool(),
      'UPDATE "Job" SET done = $2, total = coalesce($3, total) WHERE id = $1 RETURNING cancelling',
      [id, done, total],
    );
    if (!job || job.cancelling) throw new ShokenError('cancelled', serverMessages.cancelled);
  };
}

async function attempt(job: Job): Promise<{ status: Job['status']; result?: unknown; error?: object }> {
  try {
    if (job.attempts > ATTEMPTS) throw new ShokenError('interrupted', serverMessages.interrupted);
    const { run } = (await import(`./handlers/${job.kind}.ts`)) as { run: JobHandler };
    return { status: 'done', result: (await run({ job, progress: progressOf(job) })) ?? undefined };
  } catch (error) {
    const { code, localized, details } = explainFailure(error);
    if (code === 'database-unavailable') throw error;
    return { status: code === 'cancelled' ? 'cancelled' : 'failed', error: { code, localized, details } };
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
    // In plain SQL, since Prisma would take longer to start in each job's thread than many jobs take.
    const [job] = await sql<Job>(
      pool(),
      `UPDATE "Job" SET status = 'running', attempts = attempts + 1 WHERE id = $1 AND status IN ('queued', 'running') RETURNING *`,
      [id],
    );
    if (!job) return;
    // Without its lock, the job may start elsewhere, so this run must end.
    const lost = once(holder, 'error').then(([error]) => Promise.reject(error as Error));
    const { status, result, error } = await Promise.race([attempt(job), lost]);
    await sql(pool(), 'UPDATE "Job" SET status = $2, result = $3, error = $4, "endedAt" = now() WHERE id = $1', [
      id,
      status,
      JSON.stringify(result),
      JSON.stringify(error),
    ]);
  } finally {
    holder.release(true);
  }
}
