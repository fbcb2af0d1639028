import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { db } from '@/lib/server/database/client';
import { knownMigrations, migrate } from '@/lib/server/database/migrate';
import { holdCluster } from '@/lib/server/database/open';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { runShoken } from '@/tests/support/server';
import { annotatorAtWork, clientOf, clusterUrl, lookInto, serve, storedSteps, temporaryFolder } from './site';

const succeeds = async (...args: Parameters<typeof runShoken>) => {
  const { code, error } = await runShoken(...args);
  expect(code, error).toBe(0);
};

test('a backup made while someone annotates moves to a PostgreSQL server and back', async () => {
  const folder = temporaryFolder();
  const onCluster = { SHOKEN_DATA: folder };
  const file = join(folder, 'moved.zip');
  const server = await serve(onCluster, '--no-worker');
  await lookInto(clusterUrl(folder));
  const { scope, annotationId, acknowledged, save } = await annotatorAtWork(server);
  await save();
  let backingUp = true;
  const backup = succeeds(onCluster, 'backup', '--out', file).finally(() => (backingUp = false));
  while (backingUp) await save().then(() => sleep(10));
  await backup.then(save);

  const { url, release } = await holdCluster(temporaryFolder());
  onTestFinished(release);
  await succeeds({ DATABASE_URL: url }, 'restore', file);
  await lookInto(url);
  const moved = await storedSteps(annotationId);
  expect(moved.length).toBeGreaterThan(1);
  expect(moved).toEqual(acknowledged.slice(0, moved.length));
  const expected = { revision: moved.length, spans: { length: moved.length % 2 } };
  expect(await db().span.count()).toBe(expected.spans.length);

  await succeeds({ DATABASE_URL: url }, 'backup', '--out', file);
  expect(await runShoken(onCluster, 'restore', file)).toMatchObject({
    code: 1,
    error: expect.stringContaining('--force') as string,
  });
  await lookInto(clusterUrl(folder));
  expect(await storedSteps(annotationId)).toEqual(acknowledged);
  await succeeds(onCluster, 'restore', file, '--force');
  await expect(save()).rejects.toMatchObject({ status: 401 });
  const path = `/projects/${scope.project.id}/annotations/${annotationId}/spans`;
  expect(await (await clientOf(scope, server)).call('GET', path)).toMatchObject(expected);
});

test('the private cluster is backed up before it is migrated', async () => {
  const folder = temporaryFolder();
  const { url, release } = await holdCluster(folder);
  onTestFinished(release);
  await lookInto(url);
  await transaction((client) => migrate(client, knownMigrations().slice(0, 1)));
  await sql(pool(), `INSERT INTO "User" (id, name, email) VALUES (gen_random_uuid(), 'Early', 'early@example.test')`);

  for (let starts = 0; starts < 2; starts++) await succeeds({ SHOKEN_DATA: folder }, 'user', 'list');
  const backups = readdirSync(join(folder, 'backups'));
  expect(backups).toEqual([expect.stringMatching(/-migration\.zip$/)]);
  await db().user.deleteMany();
  await succeeds({ SHOKEN_DATA: folder }, 'restore', join(folder, 'backups', backups[0]!));
  expect(await db().user.findMany()).toMatchObject([{ name: 'Early' }]);
});
