import * as z from 'zod';
import { chooseBank } from '@/lib/server/banks/project-banks';
import { route, rowId } from '@/lib/server/http/route';

export const PUT = route({
  summary: 'Start or stop using a bank in the project',
  access: 'lead',
  params: z.object({ bankId: rowId }),
  body: z.object({ used: z.boolean() }),
  handler: ({ scope, params, body }) => chooseBank(scope, params.bankId, body.used),
});
