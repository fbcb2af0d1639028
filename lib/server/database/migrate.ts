import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type pg from 'pg';
import { ShokenError } from '@/lib/core/errors';
import { serverMessages } from '@/lib/i18n/server';
import { packagePath } from '@/lib/package-root';
import { sql } from './pool';

/** The lock and the table are Prisma Migrate's own, so that either can migrate the same database. */
const LOCK = 72707369;
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz, migration_name varchar(255) NOT NULL,
  logs text, rolled_back_at timestamptz, started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export function knownMigrations(): string[] {
  const entries = readdirSync(packagePath('prisma', 'migrations'), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
}

/** Applies those of `names` that the database lacks, within the caller's transaction. */
export async function migrate(client: pg.PoolClient, names = knownMigrations()): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${LOCK}); ${HISTORY}`);
  const rows = await sql<{ name: string }>(
    client,
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL',
  );
  const applied = rows.map(({ name }) => name);
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) throw new ShokenError('newer-database', serverMessages.newerDatabase(unknown));

  for (const name of names.filter((name) => !applied.includes(name))) {
    const script = readFileSync(packagePath('prisma', 'migrations', name, 'migration.sql'), 'utf8');
    await client.query(script);
    await client.query(
      'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
      [randomUUID(), createHash('sha256').update(script).digest('hex'), name],
    );
  }
}
