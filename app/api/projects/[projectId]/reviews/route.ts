import { route } from '@/lib/server/http/route';
import { listWork, reviewFilterSchema } from '@/lib/server/review/list-work';

export const GET = route({
  summary: 'List work that waits for review, or has had it',
  access: 'lead',
  query: reviewFilterSchema,
  handler: ({ scope, query }) => listWork(scope, query),
});
