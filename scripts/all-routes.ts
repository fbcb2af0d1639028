import { resolve } from 'node:path';
import type { Route } from '@/lib/server/http/route';
import { routeFolders } from './route-folders.js';

/** Every handler of the API, except next-auth's. */
export async function allRoutes(): Promise<{ method: string; path: string; handler: Route }[]> {
  const folders = routeFolders();
  const modules = await Promise.all(
    folders.map((folder) => import(resolve('app/api', folder, 'route.ts')) as Promise<Record<string, Route>>),
  );
  return modules.flatMap((exported, index) =>
    Object.entries(exported)
      .filter(([method]) => /^[A-Z]+$/.test(method))
      .map(([method, handler]) => ({ method, path: `/api/${folders[index]}`, handler })),
  );
}
