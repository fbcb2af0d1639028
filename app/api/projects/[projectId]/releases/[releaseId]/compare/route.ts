import * as z from 'zod';
import { route, rowId } from '@/lib/server/http/route';
import { compareReleases, comparisonSchema } from '@/lib/server/releases/compare-releases';
import { releaseParams } from '@/lib/server/releases/schemas';

export const GET = route({
  summary: 'Compare a release with another',
  access: 'lead',
  params: releaseParams,
  query: z.object({ to: z.uuid(), page: rowId.optional() }),
  response: comparisonSchema,
  handler: ({ scope, params, query }) => compareReleases(scope, params.releaseId, query.to, query.page),
});
