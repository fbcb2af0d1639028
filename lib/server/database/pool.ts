import pg from 'pg';
import { log } from '../log';
import type { Prisma } from './generated/client';

/** Next's bundles and the command line each hold a copy of this module, and share one pool. */
const shared = globalThis as { shokenPool?: pg.Pool };

/** The pool for the database that `openDatabase` named. Threads and child processes inherit the name. */
export function pool(): pg.Pool {
  return (shared.shokenPool ??= new pg.Pool({
    connectionString: process.env.SHOKEN_DATABASE,
    max: 12,
    connectionTimeoutMillis: 15_000,
    idleTimeoutMillis: 120_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  })
    // A connection that drops fails its own query. Without listeners it would end the process too.
    .on('connect', (client) => client.on('error', () => {}))
    .on('error', (error) => log.warn({ err: error }, 'an idle database connection dropped')));
}

export async function closePool(): Promise<void> {
  const closing = shared.shokenPool;
  shared.shokenPool = undefined;
  await closing?.end();
}

/** Where a statement runs: the pool, or a transaction of either pg or Prisma. */
export type Connection = pg.Pool | pg.PoolClient | Prisma.TransactionClient;

/** The rows of one statement. Cast counts to `int`, and pass JSON as a string. */
export async function sql<Row = never>(on: Connection, text: string, values: unknown[] = []): Promise<Row[]> {
  if ('$queryRawUnsafe' in on) return on.$queryRawUnsafe<Row[]>(text, ...values);
  return (await on.query(text, values)).rows as Row[];
}

/** A pg transaction, for hot paths and for COPY. */
export async function transaction<T>(work: (client: pg.PoolClient) => Promise<T>, begin = 'BEGIN'): Promise<T> {
  const client = await pool().connect();
  let broken = false;
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    await client.query('ROLLBACK').catch(() => (broken = true));
    throw error;
  } finally {
    client.release(broken);
  }
}
