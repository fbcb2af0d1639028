import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { passTerms, takeBackTerms } from '@/lib/server/pending/pass';
import { noteSchema, termSchema } from '@/lib/server/pending/schemas';

const terms = z.array(termSchema).min(1).max(1000);

export const POST = route({
  summary: 'Pass terms to an expert',
  access: 'lead',
  body: z.object({ terms, expertId: z.uuid().optional(), note: noteSchema.optional() }),
  handler: async ({ scope, body }) => ({ occurrences: await passTerms(scope, body) }),
});

export const DELETE = route({
  summary: 'Take terms back from an expert',
  access: 'lead',
  body: z.object({ terms }),
  handler: async ({ scope, body }) => ({ occurrences: await takeBackTerms(scope, body.terms) }),
});
