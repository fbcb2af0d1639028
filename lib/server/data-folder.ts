import { chmodSync, mkdirSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';

const OWN = /^(?:postgres|backups|encoder|lost\+found)/;
/** PostgreSQL stops when it cannot make a 16 MB file for its write-ahead log. */
const LEAST_FREE_BYTES = 32 * 2 ** 20;
const STICKY = 0o1000;

const location = () => resolve(process.env.SHOKEN_DATA || envPaths('shoken', { suffix: '' }).data);

/**
 * The installation's own folder, made on first use. Only its owner can read it. A folder that is shared with other things
 * keeps its mode; the cluster and the backups within it are private by themselves.
 */
export function dataFolder(): string {
  const folder = location();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { mode, uid } = statSync(folder);
  if (
    mode & 0o077 &&
    !(mode & STICKY) &&
    uid === process.getuid?.() &&
    readdirSync(folder).every((name) => OWN.test(name))
  )
    chmodSync(folder, 0o700);
  return folder;
}

/** Tells a private cluster that has stopped for lack of room from one that is merely down. */
export function clusterDiskIsFull(): boolean {
  if (process.env.DATABASE_URL) return false;
  try {
    const { bavail, bsize } = statfsSync(location());
    return bavail * bsize < LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}
