import { listOwnWork, workFilter } from '@/lib/server/editing/list-own-work';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'List your own annotations, the latest first',
  access: 'annotator',
  query: workFilter,
  handler: ({ scope, query }) => listOwnWork(scope, query),
});
