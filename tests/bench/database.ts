import { openDatabase } from '@/lib/server/database/open';
import { createDatabase } from '../support/database';
import startPostgres from '../support/postgres';
import type { Benchmark } from './figure';

/** A benchmark that runs on an empty database of its own, without a server. */
export function onOwnDatabase(measure: Benchmark): Benchmark {
  return async (report, options) => {
    const stopPostgres = await startPostgres();
    const database = await createDatabase();
    process.env.DATABASE_URL = database.url;
    const close = await openDatabase();
    try {
      await measure(report, options);
    } finally {
      await close();
      await database.drop();
      await stopPostgres();
    }
  };
}
