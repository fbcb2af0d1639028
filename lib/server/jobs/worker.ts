import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type pg from 'pg';
import { packagePath } from '@/lib/package-root';
import { SYSTEM } from '../access/actor';
import { pool, sql } from '../database/pool';
import { log } from '../log';
import { queueOf, QUEUES, startBoss } from './boss';
import { enqueue, WAKE_CHANNEL } from './jobs';

const HOUSEKEEPING_SECONDS = 1200;

/** Each job gets a thread, so that a long calculation blocks no other job and its memory is returned. */
function spawnThread(): Worker {
  return new Worker(packagePath('dist', 'threads', 'job.js')).on('error', (error) =>
    log.error({ err: error }, 'a job crashed'),
  );
}

/** Jobs that are due, and jobs whose worker has died: they are running, yet nobody holds their lock. */
const UNATTENDED = `SELECT id, background FROM "Job" WHERE status IN ('queued', 'running') AND "startAfter" <= now()
  AND CASE WHEN status = 'queued' THEN true ELSE pg_try_advisory_xact_lock_shared(hashtextextended(id::text, 0)) END
  ORDER BY "createdAt"`;

/** Runs jobs until `signal` aborts. A job that is cut short is taken up again by the next worker. */
export async function work(signal: AbortSignal): Promise<void> {
  const boss = await startBoss();
  // One thread is always loaded ahead of need.
  let spare = spawnThread();
  const busy = new Set<Worker>();
  const lanes: string[] = [];
  for (const queue of [QUEUES[0], ...QUEUES]) {
    const lane = await boss.work<{ id: string }>(queue, { pollingIntervalSeconds: 1 }, async ([message]) => {
      const { id } = message!.data;
      if (signal.aborted || !(await sql(pool(), `SELECT FROM "Job" WHERE id = $1 AND "endedAt" IS NULL`, [id])).length)
        return;
      const thread = spare.threadId < 0 ? spawnThread() : spare;
      spare = spawnThread();
      busy.add(thread);
      thread.postMessage(id);
      await once(thread, 'exit').finally(() => busy.delete(thread));
    });
    lanes.push(lane);
  }

  const dispatch = async () => {
    const jobs = await sql<{ id: string; background: boolean }>(pool(), UNATTENDED);
    for (const job of jobs)
      await boss.send(queueOf(job), { id: job.id }, { singletonKey: job.id, retryLimit: 0, expireInHours: 23 });
    if (jobs.length) for (const lane of lanes) boss.notifyWorker(lane);
  };
  const warn = (error: unknown) => log.warn({ err: error }, 'jobs are waiting for the database');
  let listener: pg.PoolClient | undefined;
  let housekeepingDue = 0;
  while (!signal.aborted) {
    try {
      listener ??= (await pool().connect()).on('notification', () => void dispatch().catch(warn));
      await listener.query(`LISTEN ${WAKE_CHANNEL}`);
      if (Date.now() >= housekeepingDue) {
        await enqueue(SYSTEM, 'housekeeping', {}, { background: true, once: true, delaySeconds: HOUSEKEEPING_SECONDS });
        // By then that job has started, and no longer stands for the next.
        housekeepingDue = Date.now() + (HOUSEKEEPING_SECONDS + 60) * 1000;
      }
      await dispatch();
    } catch (error) {
      warn(error);
      listener?.release(true);
      listener = undefined;
    }
    await sleep(2000, undefined, { signal }).catch(() => {});
  }
  listener?.release(true);
  await Promise.all([spare, ...busy].map((thread) => thread.terminate()));
  await boss.stop({ graceful: false });
}
