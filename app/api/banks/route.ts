import { listBanks } from '@/lib/server/banks/list-banks';
import { newBankSchema, startAddingBank } from '@/lib/server/banks/upload-bank';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'List the concept banks that the caller may see',
  access: 'user',
  handler: async ({ actor, locale }) => ({ banks: await listBanks(actor, locale) }),
});

export const POST = route({
  summary: 'Add or replace a bank from an upload, as a job',
  access: 'admin',
  body: newBankSchema,
  handler: ({ actor, body }) => startAddingBank(actor, body),
});
