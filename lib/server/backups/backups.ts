import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { audit } from '../audit/record';
import { dataFolder } from '../data-folder';
import { pool, sql } from '../database/pool';
import { writeBackup } from './write-backup';

/** How many of each kind the backup folder keeps. */
const KEPT = { daily: 7, migration: 3, manual: 3 };

export interface Backup {
  path: string;
  /** When it was finished. */
  at: Date;
  kind: keyof typeof KEPT | 'command';
  /** Unknown for a file that this machine does not see. */
  bytes?: number;
}

const folder = () => resolve(process.env.SHOKEN_BACKUPS || join(dataFolder(), 'backups'));

/** A PostgreSQL server has its own operator, so it is backed up by itself only where a folder is named. */
export function backsUpByItself(): boolean {
  const { DATABASE_URL, SHOKEN_BACKUPS, SHOKEN_AUTO_BACKUP } = process.env;
  return SHOKEN_AUTO_BACKUP !== 'off' && (!DATABASE_URL || Boolean(SHOKEN_BACKUPS));
}

function inFolder(): Backup[] {
  const names = existsSync(folder()) ? readdirSync(folder()).sort().reverse() : [];
  return names.flatMap((name) => {
    const kind = /^shoken-\d+-(daily|migration|manual)\.zip$/.exec(name)?.[1] as Backup['kind'] | undefined;
    if (!kind) return [];
    const { mtime, size } = statSync(join(folder(), name));
    return { path: join(folder(), name), at: mtime, kind, bytes: size };
  });
}

/** The backups in the folder and those that `shoken backup` wrote elsewhere, newest first. */
export async function listBackups(): Promise<Backup[]> {
  const written = await sql<Pick<Backup, 'path' | 'at'>>(
    pool(),
    `SELECT details ->> 'path' AS path, max(at) AS at FROM "AuditEvent" WHERE "projectId" IS NULL AND action = 'backup.write' GROUP BY 1`,
  );
  const elsewhere = written.map((row): Backup => ({
    ...row,
    kind: 'command',
    // Another user may have written it, where this one cannot look.
    bytes: existsSync(row.path) ? statSync(row.path).size : undefined,
  }));
  return [...inFolder(), ...elsewhere].sort((a, b) => b.at.getTime() - a.at.getTime());
}

export async function backUpTo(by: { userId: string }, path: string): Promise<void> {
  await writeBackup(path);
  await audit(by, { action: 'backup.write', details: { path: resolve(path) } });
}

/** Adds a backup to the folder, then drops the oldest of its kind and what an interrupted backup left. */
export async function keepBackup(by: { userId: string }, kind: keyof typeof KEPT): Promise<void> {
  mkdirSync(folder(), { recursive: true, mode: 0o700 });
  await writeBackup(join(folder(), `shoken-${new Date().toISOString().replace(/\D/g, '')}-${kind}.zip`));
  await audit(by, { action: 'backup.keep', details: { kind } });
  for (const { path } of inFolder()
    .filter((backup) => backup.kind === kind)
    .slice(KEPT[kind]))
    rmSync(path);
  for (const path of readdirSync(folder())
    .filter((name) => /^shoken-.*\.partial$/.test(name))
    .map((name) => join(folder(), name))) {
    if (Date.now() - statSync(path).mtimeMs > 600_000) rmSync(path);
  }
}

export function dailyBackupIsDue(): boolean {
  return (
    backsUpByItself() && !inFolder().some(({ kind, at }) => kind === 'daily' && Date.now() - at.getTime() < 86_400_000)
  );
}
