import { pageActor } from '@/app/context';
import { Users } from '@/components/admin/users';
import { listUsers } from '@/lib/server/access/users';

export default async function UsersPage() {
  await pageActor('admin');
  return <Users users={await listUsers()} />;
}
