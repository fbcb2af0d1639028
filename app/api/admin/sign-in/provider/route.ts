import { providerSchema, removeProvider, saveProvider } from '@/lib/server/access/sign-in-settings';
import { route } from '@/lib/server/http/route';

export const PUT = route({
  summary: 'Set the OpenID Connect provider',
  access: 'admin',
  body: providerSchema,
  handler: ({ actor, body }) => saveProvider(actor, body),
});

export const DELETE = route({
  summary: 'Remove the OpenID Connect provider',
  access: 'admin',
  handler: ({ actor }) => removeProvider(actor),
});
