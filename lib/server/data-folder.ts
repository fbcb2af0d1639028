import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The installation's own folder, made on first use. Only its owner can read it. */
export function dataFolder(): string {
  const folder = resolve(process.env.SHOKEN_DATA || envPaths('shoken', { suffix: '' }).data);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
