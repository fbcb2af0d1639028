import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { holdCluster } from '@/lib/server/database/open';

/** Starts a throwaway cluster for the run, unless `SHOKEN_TEST_POSTGRES` names a server on which to create databases. */
export default async function setup(): Promise<() => Promise<void>> {
  if (process.env.SHOKEN_TEST_POSTGRES) return async () => {};
  const folder = mkdtempSync(join(tmpdir(), 'shoken-test-'));
  const { url, release } = await holdCluster(folder);
  process.env.SHOKEN_TEST_POSTGRES = url;
  return async () => {
    await release();
    rmSync(folder, { recursive: true });
  };
}
