import { expect, test } from 'vitest';
import { deskPool, deskTransaction, pool, sql } from '@/lib/server/database/pool';

test('prepared statements outlive a change to their tables', async () => {
  const read = 'SELECT * FROM changing';
  const onEveryConnection = (run: () => Promise<object[]>) => Promise.all(Array.from({ length: 16 }, run));
  const ways = [() => sql<object>(deskPool(), read), () => deskTransaction((client) => sql<object>(client, read))];
  await pool().query('CREATE TABLE changing AS SELECT 1 AS one');
  const row: Record<string, number> = { one: 1 };
  for (const [index, way] of ways.entries()) {
    await onEveryConnection(way);
    await pool().query(`ALTER TABLE changing ADD added${index} int DEFAULT 2`);
    row[`added${index}`] = 2;
    expect(await onEveryConnection(way)).toEqual(Array(16).fill([row]));
  }
});
