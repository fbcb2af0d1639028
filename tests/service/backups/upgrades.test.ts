import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { systemScope } from '@/lib/server/access/authorize';
import { restoreBackup } from '@/lib/server/backups/restore-backup';
import { writeBackup } from '@/lib/server/backups/write-backup';
import { db } from '@/lib/server/database/client';
import { appliedMigrations, knownMigrations, migrate } from '@/lib/server/database/migrate';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { addDocuments, annotateNext, finalOf, makeMember } from '@/tests/support/fixtures';

const ANNOTATION = '00000000-0000-4000-8000-000000000001';

/** Written for the first migration's tables, which today's services cannot use. */
const EARLIEST_ROWS = `
  INSERT INTO "Project" (name, "guidelineId") VALUES ('Early', 'early');
  INSERT INTO "Document" ("projectId", "externalId", text, length, status, needed) VALUES (1, 'done', '𠮷の結節', 4, 'finished', 0), (1, 'open', '胸水', 2, 'open', 1);
  INSERT INTO "Annotation" (id, "projectId", "documentId", kind, imported, "spanCount") VALUES ('${ANNOTATION}', 1, 1, 'final', true, 1);
  INSERT INTO "Span" ("annotationId", id, "projectId", "documentId", kind, start, "end", tag, text, term, attributes, origin)
  VALUES ('${ANNOTATION}', 'a', 1, 1, 'final', 2, 4, 'D', '結節', '結節', '{"certainty": "positive"}', 'import')`;

test('a backup of the earliest schema is restored, migrated, and can be worked on', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'shoken-upgrade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await transaction(async (client) => {
    await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
    await migrate(client, knownMigrations().slice(0, 1));
    await sql(client, `INSERT INTO "Guideline" VALUES ('early', $1)`, [JSON.stringify(lungGuideline.data)]);
    await client.query(EARLIEST_ROWS);
  });
  await writeBackup(join(folder, 'earliest.zip'));
  await pool().query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await transaction(migrate);

  await restoreBackup(join(folder, 'earliest.zip'));
  expect(await transaction(appliedMigrations)).toEqual(knownMigrations());
  const lead = await systemScope(1);
  expect(await finalOf(lead, 1)).toMatchObject({ status: 'finished', xml: '𠮷の<D positive>結節</>' });
  await annotateNext(await makeMember(lead, 'annotator'), '<D negative>胸水</>');
  expect(await finalOf(lead, 2)).toMatchObject({ status: 'finished', xml: '<D negative>胸水</>' });
  expect(await addDocuments(lead, ['肺'])).toEqual([3]);
});

test("version 0.1's backup of the demo project is restored, and can be worked on", async () => {
  await restoreBackup('tests/fixtures/backup-0.1.zip', { force: true });
  expect(await transaction(appliedMigrations)).toEqual(knownMigrations());
  const lead = await systemScope((await db().project.findUniqueOrThrow({ where: { name: 'Demo' } })).id);
  expect([await db().document.count(), await db().span.count()]).toEqual([30, 603]);
  const open = await db().document.findFirstOrThrow({ where: { status: 'open' }, orderBy: { id: 'asc' } });
  await annotateNext(await makeMember(lead, 'annotator'), open.text);
  expect(await finalOf(lead, open.id)).toMatchObject({ status: 'finished' });
});
