import * as z from 'zod';
import { bankIdSchema, describeBank } from '@/lib/server/banks/list-banks';
import { removeBank } from '@/lib/server/banks/save-bank';
import { route, rowId } from '@/lib/server/http/route';

export const GET = route({
  summary: "Read a bank's source, licence and statistics",
  access: 'user',
  params: z.object({ bankId: bankIdSchema }),
  handler: ({ actor, params, locale }) => describeBank(actor, params.bankId, locale),
});

export const DELETE = route({
  summary: 'Remove a bank',
  access: 'admin',
  params: z.object({ bankId: rowId }),
  handler: ({ actor, params }) => removeBank(actor, params.bankId),
});
