// An installed package has no route sources to list, so the build describes them once.
import { writeFileSync } from 'node:fs';
import { openApiDocument } from '@/lib/server/http/openapi';
import { allRoutes } from '@/scripts/all-routes';

writeFileSync('dist/openapi.json', JSON.stringify(openApiDocument(await allRoutes())));
