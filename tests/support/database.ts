import { randomBytes } from 'node:crypto';
import pg from 'pg';

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(process.env.SHOKEN_TEST_POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the run's server. */
export async function createDatabase(): Promise<{ url: string; drop: () => Promise<void> }> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await onServer(`CREATE DATABASE ${name} STRATEGY WAL_LOG`);
  const url = Object.assign(new URL(process.env.SHOKEN_TEST_POSTGRES!), { pathname: name }).href;
  return { url, drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`) };
}
