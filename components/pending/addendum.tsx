import type { Scope } from '@/lib/server/access/authorize';
import { listAddendum } from '@/lib/server/pending/addendum';
import { AddendumList } from './addendum-list';

/** The project's addendum as `scope` may see it. With `editable`, its entries can be changed by those who may. */
export async function Addendum({ scope, editable = false }: { scope: Scope; editable?: boolean }) {
  return <AddendumList first={await listAddendum(scope)} editable={editable} lead={scope.role === 'lead'} />;
}
