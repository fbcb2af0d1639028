import pg from 'pg';
import { log } from '../log';
import type { Prisma } from './generated/client';

/** Next's bundles and the command line each hold a copy of this module, and share its state. */
const shared: Pools = ((globalThis as { shokenPools?: Pools }).shokenPools ??= {
  plannedAt: new WeakMap(),
  names: new Map(),
});

interface Pools {
  general?: pg.Pool;
  desk?: pg.Pool;
  /** When each of the desk pool's connections last dropped its plans. */
  plannedAt: WeakMap<object, number>;
  /** Each prepared statement's name, by its text. */
  names: Map<string, string>;
}

function openPool(options: pg.PoolConfig): pg.Pool {
  return (
    new pg.Pool({
      connectionString: process.env.SHOKEN_DATABASE,
      connectionTimeoutMillis: 15_000,
      idleTimeoutMillis: 120_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      ...options,
    })
      // A connection that drops fails its own query. Without listeners it would end the process too.
      .on('connect', (client) => client.on('error', () => {}))
      .on('error', (error) => log.warn({ err: error }, 'an idle database connection dropped'))
  );
}

/** The pool for the database that `openDatabase` named. Threads and child processes inherit the name. */
export const pool = (): pg.Pool => (shared.general ??= openPool({ max: 12 }));

const PLAN_ONCE = 'SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off';
/** An import can outgrow a plan long before its tables are analysed. */
const PLAN_LIFE_MS = 10_000;

/**
 * The pool for what an annotator waits for: signing each request in, and opening, saving and submitting. No export or report
 * can take up its connections, and they keep each statement's plan, so use it only for fixed SQL that finds rows by key.
 */
export function deskPool(): pg.Pool {
  if (!shared.desk) {
    const onConnect: (client: pg.ClientBase) => unknown = (client) => client.query(PLAN_ONCE);
    shared.desk = openPool({ max: 8, onConnect }).on('connect', (client) => shared.plannedAt.set(client, Date.now()));
  }
  return shared.desk;
}

export async function closePool(): Promise<void> {
  const closing = [shared.general, shared.desk];
  shared.general = shared.desk = undefined;
  await Promise.all(closing.map(async (open) => open?.end()));
}

/** A prepared statement whose tables a migration or restore has changed fails for as long as its connection lives. */
const isOutdated = (error: unknown) => (error as pg.DatabaseError | undefined)?.routine === 'RevalidateCachedQuery';

/** Each such failure closes its connection, so trying again soon reaches a new one. */
const pastOutdated = <T>(attempt: () => Promise<T>): Promise<T> =>
  attempt().catch((error: unknown) => (isOutdated(error) ? pastOutdated(attempt) : Promise.reject(error as Error)));

/** Where a statement runs: the pool, or a transaction of either pg or Prisma. */
export type Connection = pg.Pool | pg.PoolClient | Prisma.TransactionClient;

/** The rows of one statement. Cast counts to `int`, and pass JSON as a string. */
export async function sql<Row = never>(on: Connection, text: string, values: unknown[] = []): Promise<Row[]> {
  if ('$queryRawUnsafe' in on) return on.$queryRawUnsafe<Row[]>(text, ...values);
  const { desk, plannedAt, names } = shared;
  const name =
    on === desk || plannedAt.has(on) ? (names.get(text) ?? names.set(text, `s${names.size}`).get(text)) : undefined;
  const query = () => on.query({ name, text, values });
  return (await (on === desk ? pastOutdated(query) : query())).rows as Row[];
}

/** A pg transaction, for plain SQL and for COPY. */
export async function transaction<T>(
  work: (client: pg.PoolClient) => Promise<T>,
  begin = 'BEGIN',
  from = pool(),
): Promise<T> {
  const client = await from.connect();
  let broken = false;
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    broken = isOutdated(error);
    await client.query('ROLLBACK').catch(() => (broken = true));
    throw error;
  } finally {
    client.release(broken);
  }
}

export function deskTransaction<T>(work: (client: pg.PoolClient) => Promise<T>, begin?: string): Promise<T> {
  const renewing = async (client: pg.PoolClient) => {
    if (Date.now() - shared.plannedAt.get(client)! > PLAN_LIFE_MS) {
      shared.plannedAt.set(client, Date.now());
      await client.query('DISCARD PLANS');
    }
    return work(client);
  };
  return pastOutdated(() => transaction(renewing, begin, deskPool()));
}
