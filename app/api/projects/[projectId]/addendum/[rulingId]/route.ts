import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { changeEntry, deleteRule } from '@/lib/server/pending/addendum';
import { noteSchema } from '@/lib/server/pending/schemas';

const params = z.object({ rulingId: z.uuid() });

export const PATCH = route({
  summary: 'Reword, show or hide an entry of the addendum',
  access: 'expert',
  params,
  body: z.object({ note: noteSchema.optional(), published: z.boolean().optional() }),
  handler: ({ scope, params, body }) => changeEntry(scope, params.rulingId, body),
});

export const DELETE = route({
  summary: "Delete a lead's own rule",
  access: 'lead',
  params,
  handler: ({ scope, params }) => deleteRule(scope, params.rulingId),
});
