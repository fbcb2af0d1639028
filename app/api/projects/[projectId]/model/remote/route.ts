import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { setRemoteTagger } from '@/lib/server/suggestions/remote-tagger';

export const PUT = route({
  summary: "Name the project's HTTP tagger (admins only)",
  access: 'lead',
  body: z.object({
    url: z
      .url({ protocol: /^https?$/ })
      .max(2000)
      .refine(
        (url) => !URL.parse(url)?.username && !URL.parse(url)?.password,
        'must not hold a user or password; use token',
      ),
    token: z
      .string()
      .regex(/^[!-~]{0,2000}$/, 'must be printable ASCII')
      .optional(),
  }),
  handler: ({ actor, scope, body }) => setRemoteTagger(actor, scope, body),
});

export const DELETE = route({
  summary: 'Go back to the built-in tagger (admins only)',
  access: 'lead',
  handler: ({ actor, scope }) => setRemoteTagger(actor, scope),
});
