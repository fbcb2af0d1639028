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

const scriptOf = (name: string) => readFileSync(packagePath('prisma', 'migrations', name, 'migration.sql'), 'utf8');

/** The names of everything of one kind that any migration creates. */
export function createdByMigrations(kind: 'TABLE' | 'TYPE' | 'FUNCTION'): string[] {
  const created = knownMigrations()
    .map(scriptOf)
    .join('\n')
    .matchAll(new RegExp(`^CREATE ${kind} "?(\\w+)`, 'gm'));
  return [...new Set([...created].map(([, name]) => name!))];
}

/** Held until the caller's transaction ends. */
export async function lockMigrations(client: pg.PoolClient): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${LOCK}); ${HISTORY}`);
}

export async function appliedMigrations(client: pg.PoolClient): Promise<string[]> {
  const rows = await sql<{ name: string }>(
    client,
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY 1',
  );
  return rows.map(({ name }) => name);
}

export function refuseNewer(applied: readonly string[], known = knownMigrations()): void {
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new ShokenError('newer-database', serverMessages.newerDatabase(unknown));
}

/**
 * Applies those of `names` that the database lacks, within the caller's transaction. `beforeUpgrade` runs first, if a
 * database that has a schema is about to change.
 */
export async function migrate(
  client: pg.PoolClient,
  names = knownMigrations(),
  beforeUpgrade?: () => Promise<void>,
): Promise<void> {
  await lockMigrations(client);
  const applied = await appliedMigrations(client);
  refuseNewer(applied, names);
  const missing = names.filter((name) => !applied.includes(name));
  if (applied.length && missing.length) await beforeUpgrade?.();
  for (const name of missing) {
    const script = scriptOf(name);
    await client.query(script);
    await client.query(
      'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
      [randomUUID(), createHash('sha256').update(script).digest('hex'), name],
    );
  }
}
