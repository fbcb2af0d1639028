import { stat } from 'node:fs/promises';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { ShokenError } from '@/lib/core/errors';
import { backupMessages } from '@/lib/i18n/backups';
import { SYSTEM } from '../access/actor';
import { audit } from '../audit/record';
import { createdByMigrations, lockMigrations, migrate, refuseNewer } from '../database/migrate';
import { sql, transaction } from '../database/pool';
import { errorCode } from '../failures';
import { copyTarget, MANIFEST, manifestSchema, type Manifest } from './manifest';

async function openBackup(path: string): Promise<{ zip: ZipFile; entries: Map<string, Entry>; manifest: Manifest }> {
  const zip = await openPromise(path, { autoClose: false });
  try {
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    const manifest = manifestSchema.parse(await json(await zip.openReadStreamPromise(entries.get(MANIFEST)!)));
    if (manifest.tables.some(({ name }) => !entries.has(`${name}.gz`))) throw new Error('a table is missing');
    return { zip, entries, manifest };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** Drops only what the migrations made, since the database may hold other programs' tables too. */
async function dropEverything(client: pg.PoolClient): Promise<void> {
  for (const kind of ['TABLE', 'TYPE', 'FUNCTION'] as const) {
    await client.query(`DROP ${kind} IF EXISTS "${createdByMigrations(kind).join('", "')}" CASCADE`);
  }
  await client.query('DROP TABLE _prisma_migrations');
}

/** Runs `load` without foreign keys and triggers, so that tables can come in any order. The keys are checked afterwards. */
async function withoutChecks(client: pg.PoolClient, { tables }: Manifest, load: () => Promise<void>): Promise<void> {
  const keys = await sql<{ table: string; name: string; definition: string }>(
    client,
    `SELECT conrelid::regclass::text AS table, conname AS name, pg_get_constraintdef(oid) AS definition FROM pg_constraint
     WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [tables.map(({ name }) => `"${name}"`)],
  );
  for (const { table, name } of keys) await client.query(`ALTER TABLE ${table} DROP CONSTRAINT "${name}"`);
  for (const { name } of tables) await client.query(`ALTER TABLE "${name}" DISABLE TRIGGER USER`);
  await load();
  for (const { name } of tables) await client.query(`ALTER TABLE "${name}" ENABLE TRIGGER USER; ANALYZE "${name}"`);
  for (const { table, name, definition } of keys)
    await client.query(`ALTER TABLE ${table} ADD CONSTRAINT "${name}" ${definition}`);
}

/** Replaces the installation with a backup, in one transaction: on the backup's own schema first, then migrated forward. */
export async function restoreBackup(path: string, { force = false } = {}): Promise<void> {
  const damaged = () => new ShokenError('bad-backup', backupMessages.damaged(path));
  await stat(path);
  const { zip, entries, manifest } = await openBackup(path).catch(() => Promise.reject(damaged()));
  try {
    refuseNewer(manifest.migrations);
    await transaction(async (client) => {
      await lockMigrations(client);
      await client.query('LOCK "User", "Project", "Bank"');
      const held = await sql(
        client,
        'SELECT FROM "User" UNION ALL SELECT FROM "Project" UNION ALL SELECT FROM "Bank" LIMIT 1',
      );
      if (held.length && !force) throw new ShokenError('not-empty', backupMessages.notEmpty);
      await dropEverything(client);
      await migrate(client, manifest.migrations);
      await withoutChecks(client, manifest, async () => {
        for (const table of manifest.tables) {
          const rows = await zip.openReadStreamPromise(entries.get(`${table.name}.gz`)!);
          await pipeline(
            rows,
            createGunzip({ chunkSize: 2 ** 20 }),
            client.query(copyFrom(`COPY ${copyTarget(table)} FROM STDIN`)),
          );
        }
      });
      for (const { name, value } of manifest.sequences)
        await sql(client, 'SELECT setval($1, $2)', [`"${name}"`, value]);
      await migrate(client);
      await audit(SYSTEM, { action: 'backup.restore', details: { madeAt: manifest.createdAt } }, client);
    });
  } catch (error) {
    // zlib's codes, and PostgreSQL's for bad data.
    throw /^(?:Z_|22|23)/.test(errorCode(error)) ? damaged() : error;
  } finally {
    zip.close();
  }
}
