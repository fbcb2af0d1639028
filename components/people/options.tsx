'use client';

import { useT } from '@/components/ui/locale';
import { common } from '@/lib/i18n/common';
import type { Member } from '@/lib/server/people/members';

export type Person = Pick<Member, 'userId' | 'name' | 'disabled'>;

export function RoleOptions() {
  const t = useT();
  return Object.entries(common.roles).map(([role, label]) => (
    <option key={role} value={role}>
      {t(label)}
    </option>
  ));
}

export function PeopleOptions({ people }: { people: readonly Person[] }) {
  return people.map(({ userId, name }) => (
    <option key={userId} value={userId}>
      {name}
    </option>
  ));
}
