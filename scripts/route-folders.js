import { readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';

/** The folders in `app/api` that hold a handler of ours. next-auth's is a `route.tsx`, which Next itself serves. */
export function routeFolders() {
  return readdirSync('app/api', { recursive: true, encoding: 'utf8' })
    .filter((file) => basename(file) === 'route.ts')
    .map((file) => dirname(file).replaceAll(sep, '/'));
}
