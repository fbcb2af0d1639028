import { expect, test } from 'vitest';
import { knownMigrations, migrate } from '@/lib/server/database/migrate';
import { pool, sql, transaction } from '@/lib/server/database/pool';

test('migrating again, from several processes at once, changes nothing', async () => {
  await Promise.all([transaction(migrate), transaction(migrate)]);
  const rows = await sql<{ name: string }>(pool(), 'SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1');
  expect(rows.map(({ name }) => name)).toEqual(knownMigrations());
});

test('a database that is newer than the code is refused', async () => {
  const older = knownMigrations().slice(0, -1);
  await expect(transaction((client) => migrate(client, older))).rejects.toMatchObject({ code: 'newer-database' });
});
