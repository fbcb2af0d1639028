import { randomBytes } from 'node:crypto';
import pg from 'pg';

export const databaseUrl = (name: string): string =>
  Object.assign(new URL(process.env.SHOKEN_TEST_POSTGRES!), { pathname: name }).href;

/** Runs a statement on the run's server, in its first database unless another is named. */
export async function onServer(statement: string, database?: string): Promise<pg.QueryResult> {
  const client = new pg.Client(database ? databaseUrl(database) : process.env.SHOKEN_TEST_POSTGRES);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** An empty database on the run's server. */
export async function createDatabase(): Promise<{ url: string; drop: () => Promise<void> }> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await onServer(`CREATE DATABASE ${name} STRATEGY WAL_LOG`);
  return { url: databaseUrl(name), drop: async () => void (await onServer(`DROP DATABASE ${name} WITH (FORCE)`)) };
}
