import { route } from '@/lib/server/http/route';
import { previewRuling } from '@/lib/server/pending/rule';
import { rulingSchema } from '@/lib/server/pending/schemas';

export const POST = route({
  summary: 'Show what a ruling would make of each occurrence, with proposed values',
  access: 'expert',
  reads: true,
  body: rulingSchema,
  handler: async ({ scope, body }) => ({ planned: await previewRuling(scope, body) }),
});
