import * as z from 'zod';
import { readDisputes } from '@/lib/server/adjudication/read-disputes';
import { route, rowId } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Read the disputes of the first disputed document from a document id on',
  access: 'lead',
  query: z.object({ from: rowId.optional() }),
  handler: ({ scope, query }) => readDisputes(scope, query.from),
});
