import * as z from 'zod';
import { wordsSchema } from '@/lib/server/concepts/schemas';
import { listOccurrences } from '@/lib/server/concepts/unlinked';
import { route, rowId } from '@/lib/server/http/route';

export const POST = route({
  summary: 'List the spans of an unlinked group, with their sites and sentences',
  access: 'expert',
  reads: true,
  body: z.object({ key: wordsSchema, after: z.object({ documentId: rowId, start: z.int32().min(0) }).optional() }),
  handler: ({ scope, body }) => listOccurrences(scope, body.key, body.after),
});
