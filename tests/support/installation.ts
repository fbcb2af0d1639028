import { openDatabase } from '@/lib/server/database/open';
import { createDatabase } from './database';
import startPostgres from './postgres';
import { startServer } from './server';

/**
 * A server with a database of its own, which this process shares so that it can use the fixtures. With `SHOKEN_TEST_URL`
 * and `DATABASE_URL`, it is a server that is running already. Gives the function that ends it all.
 */
export default async function startInstallation(): Promise<() => Promise<void>> {
  if (process.env.SHOKEN_TEST_URL) return openDatabase();
  const stopPostgres = await startPostgres();
  const database = await createDatabase();
  process.env.DATABASE_URL = database.url;
  const close = await openDatabase();
  const server = await startServer({ DATABASE_URL: database.url });
  process.env.SHOKEN_TEST_URL = server.url;
  return async () => {
    await server.stop();
    await close();
    await database.drop();
    await stopPostgres();
  };
}
