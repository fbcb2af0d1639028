import PgBoss from 'pg-boss';
import { pool } from '../database/pool';
import { log } from '../log';

/** Work that somebody waits for never queues behind training. */
export const QUEUES = ['awaited', 'background'] as const;
export const queueOf = (job: { background: boolean }) => QUEUES[Number(job.background)]!;

/** pg-boss on the shared pool, with its tables and queues in place. */
export async function startBoss(): Promise<PgBoss> {
  const db = { executeSql: (text: string, values: unknown[]) => pool().query(text, values) };
  const boss = new PgBoss({ db, schedule: false });
  boss.on('error', (error) => log.warn({ err: error }, 'the job queue is unavailable'));
  await boss.start();
  for (const name of QUEUES) await boss.createQueue(name, { name, policy: 'short' });
  return boss;
}
