import * as z from 'zod';
import { uploadBank } from '@/lib/server/banks/upload-bank';
import { route } from '@/lib/server/http/route';

export const POST = route({
  summary: "Upload a bank's file as the body. It can be previewed once the job ends",
  access: 'admin',
  query: z.object({ name: z.string().min(1).max(255) }),
  handler: ({ actor, query, request }) => uploadBank(actor, query.name, request),
});
