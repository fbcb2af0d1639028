import { expect, test } from 'vitest';
import { openApiDocument } from '@/lib/server/http/openapi';
import { allRoutes } from '@/scripts/all-routes';

test('the OpenAPI file describes every route', async () => {
  const routes = await allRoutes();
  const { paths } = openApiDocument(routes);
  const operations = Object.values(paths).flatMap((path) => Object.values(path));
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(routes.length);
  // A schema that refers to itself would point into a root that it no longer has.
  expect(JSON.stringify(paths)).not.toMatch(/"\$ref":"#(?!\/components\/)/);

  const download = paths['/api/projects/{projectId}/export']!.get!;
  expect(download.parameters.filter(({ required }) => required).map(({ name }) => name)).toEqual([
    'projectId',
    'format',
  ]);
  expect(paths['/api/projects/{projectId}/imports']!.post!.requestBody?.content).toHaveProperty(
    'application/octet-stream',
  );
}, 120_000);
