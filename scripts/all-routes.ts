import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Route } from '@/lib/server/http/route';

/** Every handler of the API, except next-auth's. */
export async function allRoutes(): Promise<{ method: string; path: string; handler: Route }[]> {
  const files = readdirSync('app/api', { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('route.ts') && !file.startsWith('auth'),
  );
  const modules = await Promise.all(
    files.map((file) => import(resolve('app/api', file)) as Promise<Record<string, Route>>),
  );
  return modules.flatMap((exported, index) =>
    Object.entries(exported)
      .filter(([method]) => /^[A-Z]+$/.test(method))
      .map(([method, handler]) => ({ method, path: join('/api', dirname(files[index]!)), handler })),
  );
}
