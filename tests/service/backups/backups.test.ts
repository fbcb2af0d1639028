import { mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SYSTEM } from '@/lib/server/access/actor';
import { audit } from '@/lib/server/audit/record';
import { backUpTo, dailyBackupIsDue, keepBackup, listBackups } from '@/lib/server/backups/backups';
import { restoreBackup } from '@/lib/server/backups/restore-backup';
import { db } from '@/lib/server/database/client';
import { createdByMigrations } from '@/lib/server/database/migrate';
import { pool, sql } from '@/lib/server/database/pool';
import { createDemo } from '@/lib/server/projects/create-demo';
import { addDocuments, annotateNext, makeMember, makeProject, makeUser } from '@/tests/support/fixtures';

const folder = mkdtempSync(join(tmpdir(), 'shoken-backups-'));
const file = join(folder, 'backup.zip');

/** Every row of every table, but for the audit log, which backing up and restoring add to. */
async function everything() {
  const tables = createdByMigrations('TABLE').filter((name) => name !== 'AuditEvent');
  return Promise.all(tables.map((name) => sql(pool(), `SELECT t::text FROM "${name}" t ORDER BY 1`)));
}

test('a backup restores every row, only when forced, and leaves foreign tables alone', async () => {
  await createDemo(await makeUser('admin', true), 'Demo');
  const lead = await makeProject();
  await addDocuments(lead, ['𠮷\t\\.\n\\N 結節']);
  await annotateNext(await makeMember(lead, 'annotator'), '𠮷\t\\.\n\\N <D positive>結節</>');
  await backUpTo(SYSTEM, file);
  expect(statSync(file).mode & 0o077).toBe(0);
  const before = await everything();

  await addDocuments(lead, ['<A>肺</>']);
  await sql(pool(), 'CREATE TABLE foreign_table AS SELECT 1');
  await expect(restoreBackup(file)).rejects.toMatchObject({ code: 'not-empty' });
  await restoreBackup(file, { force: true });
  expect(await everything()).toEqual(before);
  expect(await sql(pool(), 'SELECT FROM foreign_table')).toHaveLength(1);
  expect(await addDocuments(lead, ['<A>肺</>'])).toHaveLength(1);
  await expect(db().span.updateMany({ data: { start: 0 } })).rejects.toThrow('no-nesting');
});

test('a damaged backup is refused, and nothing changes', async () => {
  const before = await everything();
  const whole = readFileSync(file);
  const at = whole.indexOf('Span.gz') + 2000;
  for (const bytes of [whole.subarray(0, at), Buffer.from(whole).fill(7, at, at + 4), Buffer.from('text')]) {
    writeFileSync(join(folder, 'damaged.zip'), bytes);
    await expect(restoreBackup(join(folder, 'damaged.zip'), { force: true })).rejects.toMatchObject({
      code: 'bad-backup',
    });
  }
  expect(await everything()).toEqual(before);
});

test('a backup that cannot be written says why', async () => {
  await expect(backUpTo(SYSTEM, join(folder, 'missing', 'backup.zip'))).rejects.toMatchObject({ code: 'ENOENT' });
});

test('the folder gets one backup a day, and keeps the newest of each kind', async () => {
  process.env.SHOKEN_BACKUPS = join(folder, 'kept');
  expect(dailyBackupIsDue()).toBe(true);
  for (const kind of ['daily', 'manual', 'manual', 'manual', 'manual'] as const) await keepBackup(SYSTEM, kind);
  expect(dailyBackupIsDue()).toBe(false);
  expect((await listBackups()).map(({ kind }) => kind)).toEqual(['manual', 'manual', 'manual', 'daily']);
});

test('a backup in a place that cannot be looked at is listed without its size', async () => {
  const path = join(file, 'below-a-file.zip');
  await audit(SYSTEM, { action: 'backup.write', details: { path } });
  expect((await listBackups())[0]).toMatchObject({ path, bytes: undefined });
});
