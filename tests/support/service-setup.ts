// Gives each file of service tests a migrated database of its own.
import { afterAll } from 'vitest';
import { openDatabase } from '@/lib/server/database/open';
import { createDatabase } from './database';

const { url, drop } = await createDatabase();
process.env.DATABASE_URL = url;
const close = await openDatabase();

afterAll(async () => {
  await close();
  await drop();
});
