import { readFile } from 'node:fs/promises';
import { packagePath } from '@/lib/package-root';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Read this OpenAPI file',
  access: 'public',
  handler: async () =>
    new Response(await readFile(packagePath('dist', 'openapi.json'), 'utf8'), {
      headers: { 'content-type': 'application/json' },
    }),
});
