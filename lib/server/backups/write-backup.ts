import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { ZipFile } from 'yazl';
import { appliedMigrations, createdByMigrations } from '../database/migrate';
import { sql, transaction } from '../database/pool';
import { copyTarget, MANIFEST, type Manifest } from './manifest';

/** Restoring these would revive sign-ins and links that have ended since. */
const LEFT_OUT = ['Session', 'Link', 'Throttle'];

async function describe(client: pg.PoolClient): Promise<Manifest> {
  const migrations = await appliedMigrations(client);
  const tables = await sql<Manifest['tables'][number]>(
    client,
    `SELECT table_name AS name, json_agg(column_name ORDER BY ordinal_position) AS columns FROM information_schema.columns
     WHERE table_schema = current_schema() AND table_name = ANY ($1) AND is_generated = 'NEVER' GROUP BY 1 ORDER BY 1`,
    [createdByMigrations('TABLE').filter((name) => !LEFT_OUT.includes(name))],
  );
  const sequences = await sql<Manifest['sequences'][number]>(
    client,
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL AND split_part(sequencename, '_', 1) = ANY ($1)`,
    [tables.map(({ name }) => name)],
  );
  return { format: 'shoken-backup-1', createdAt: new Date().toISOString(), migrations, tables, sequences };
}

/** Writes the installation as it is at one moment, while people go on working. `path` appears whole or not at all. */
export async function writeBackup(path: string): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await transaction(async (client) => {
      const manifest = await describe(client);
      const zip = new ZipFile();
      const failed = new AbortController();
      zip.addBuffer(Buffer.from(JSON.stringify(manifest)), MANIFEST);
      const written = pipeline(zip.outputStream, createWriteStream(partial, { mode: 0o600, flush: true }), {
        signal: failed.signal,
      });
      const copied = (async () => {
        for (const table of manifest.tables) {
          // gzip has a checksum that reading verifies; the zip reader does not verify its own.
          const gzip = createGzip({ level: 1, chunkSize: 2 ** 20 });
          zip.addReadStream(gzip, `${table.name}.gz`, { compress: false, forceZip64Format: true });
          await pipeline(client.query(copyTo(`COPY ${copyTarget(table)} TO STDOUT`)), gzip);
        }
        zip.end();
      })();
      await Promise.all([written, copied]).catch(async (error: unknown) => {
        failed.abort();
        // A COPY cannot be stopped halfway, so its connection goes.
        await (client as unknown as pg.Client).end();
        throw error;
      });
    }, 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
