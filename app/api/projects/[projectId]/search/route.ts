import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { MOST_TARGETS, searchSchema } from '@/lib/server/search/schemas';
import { searchCorpus } from '@/lib/server/search/search-corpus';

export const POST = route({
  summary: 'Search the corpus. While the answer has `next`, send that as `from` for more',
  access: 'lead',
  reads: true,
  body: searchSchema.extend({ limit: z.int().min(1).max(MOST_TARGETS).optional() }),
  handler: ({ scope, body: { query, ...page } }) => searchCorpus(scope, query, page),
});
