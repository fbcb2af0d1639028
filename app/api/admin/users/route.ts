import { inviteUser, listUsers } from '@/lib/server/access/users';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: 'List all users',
  access: 'admin',
  handler: async () => ({ users: await listUsers() }),
});

export const POST = route({
  summary: 'Make a link that creates an account',
  access: 'admin',
  handler: async ({ actor }) => ({ path: await inviteUser(actor) }),
});
