import { endSession } from '@/lib/server/access/sessions';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'Who am I?',
  access: 'user',
  handler: ({ actor: { userId, name, admin } }) => ({ userId, name, admin }),
});

export const DELETE = route({
  summary: 'Sign out',
  access: 'user',
  enrolling: true,
  handler: ({ actor }) => endSession(actor),
});
