import * as z from 'zod';
import { batchResponse } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { applyBulk } from '@/lib/server/search/bulk-edit';
import { bulkSchema } from '@/lib/server/search/schemas';

export const POST = route({
  summary: 'Retag, link or delete search results. Calls with one `editId` are listed and undone together',
  access: 'lead',
  body: bulkSchema.extend({ editId: z.uuid() }),
  response: batchResponse,
  handler: ({ scope, body: { editId, ...bulk } }) => applyBulk(scope, editId, bulk),
});
