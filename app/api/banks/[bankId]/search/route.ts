import * as z from 'zod';
import { bankIdSchema } from '@/lib/server/banks/list-banks';
import { bankSearchSchema, searchBank } from '@/lib/server/banks/search-bank';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Search a bank's phrases, terms and codes, or list a term's variants",
  access: 'user',
  reads: true,
  params: z.object({ bankId: bankIdSchema }),
  body: bankSearchSchema,
  handler: ({ actor, params, body }) => searchBank(actor, params.bankId, body),
});
