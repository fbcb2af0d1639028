import { route } from '@/lib/server/http/route';
import { listAddendum } from '@/lib/server/pending/addendum';
import { queueQuerySchema } from '@/lib/server/pending/schemas';

export const POST = route({
  summary: "List or search the project's addendum to the guideline",
  access: 'annotator',
  reads: true,
  body: queueQuerySchema.omit({ view: true }),
  handler: ({ scope, body }) => listAddendum(scope, body),
});
