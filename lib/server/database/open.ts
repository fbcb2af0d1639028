import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { isShokenError, ShokenError } from '@/lib/core/errors';
import { serverMessages } from '@/lib/i18n/server';
import { SYSTEM } from '../access/actor';
import { dataFolder } from '../data-folder';
import { explainOutage } from '../failures';
import { log } from '../log';
import { Cluster } from './cluster';
import { migrate } from './migrate';
import { closePool, transaction } from './pool';

type Close = () => Promise<void>;

/** Marks the one connection that each user of a private cluster keeps open. */
const HOLDER = 'shoken-holder';

async function connect(url: string, name: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, application_name: name, connectionTimeoutMillis: 10_000 });
  await client
    .on('error', () => {})
    .connect()
    .catch((error: NodeJS.ErrnoException) => {
      throw new ShokenError(
        'database-unavailable',
        serverMessages.cannotConnect(error.message || `${error.code}`),
        503,
      );
    });
  return client;
}

/** Keeps the private cluster running, also after a crash, until its last user lets go. */
export async function holdCluster(folder: string): Promise<{ url: string; release: Close }> {
  const cluster = new Cluster(folder);
  let holder: pg.Client;
  let held = true;
  const hold = async (options?: { samePort: boolean }) => {
    const url = await cluster.start(options);
    holder = (await connect(url, HOLDER)).once('end', () => void recover());
    return url;
  };
  // A cluster that was left running may be recovering from a crash, or shutting down.
  const adopt = async (deadline: number): Promise<string> => {
    try {
      return await cluster.exclusively(hold);
    } catch (error) {
      if (!isShokenError(error) || error.code !== 'database-unavailable' || Date.now() > deadline) throw error;
      return sleep(250).then(() => adopt(deadline));
    }
  };
  const recover = async () => {
    while (held) {
      try {
        return await cluster.exclusively(async () => held && (await hold({ samePort: true })));
      } catch (error) {
        log.warn({ err: error }, 'waiting for PostgreSQL');
        await sleep(500);
      }
    }
  };
  const release = () =>
    cluster.exclusively(async () => {
      held = false;
      const holders = await holder
        .query('SELECT FROM pg_stat_activity WHERE application_name = $1', [HOLDER])
        .catch(() => undefined);
      await holder.end();
      if (holders?.rowCount === 1) await cluster.stop();
    });
  return { url: await adopt(Date.now() + 120_000), release };
}

async function backUpFirst(): Promise<void> {
  const { backsUpByItself, keepBackup } = await import('../backups/backups');
  if (backsUpByItself()) await keepBackup(SYSTEM, 'migration');
}

/** Connects to `DATABASE_URL`, or else to the private cluster, and migrates it. */
export async function openDatabase(): Promise<Close> {
  const given = process.env.DATABASE_URL;
  if (given) await (await connect(given, 'shoken')).end();
  const cluster = given ? undefined : await holdCluster(dataFolder());
  process.env.SHOKEN_DATABASE = cluster?.url ?? given;
  const close = async () => {
    await closePool();
    await cluster?.release();
  };
  try {
    await transaction((client) => migrate(client, undefined, backUpFirst));
  } catch (error) {
    await close();
    throw error;
  }
  return close;
}

/** For commands: the database is open during `work`. */
export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  const close = await openDatabase();
  try {
    return await work();
  } catch (error) {
    // A file's own error names the file.
    throw error instanceof Error && 'path' in error ? error : (explainOutage(error) ?? error);
  } finally {
    await close();
  }
}
