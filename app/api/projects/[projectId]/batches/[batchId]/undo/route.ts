import * as z from 'zod';
import { undoBatch } from '@/lib/server/annotations/batches';
import { transaction } from '@/lib/server/database/pool';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: 'Undo a ruling, a decision or a bulk edit',
  access: 'expert',
  params: z.object({ batchId: z.uuid() }),
  handler: ({ scope, params }) => transaction((client) => undoBatch(client, scope, params.batchId)),
});
