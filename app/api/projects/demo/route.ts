import { projectMessages } from '@/lib/i18n/projects';
import { route } from '@/lib/server/http/route';
import { createDemo } from '@/lib/server/projects/create-demo';

export const POST = route({
  summary: 'Create a demo project of model-written documents',
  access: 'user',
  handler: async ({ actor, locale }) => ({
    id: (await createDemo(actor, projectMessages.demoName[locale])).project.id,
  }),
});
