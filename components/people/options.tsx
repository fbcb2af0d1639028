import type { Member } from '@/lib/server/people/members';

export type Person = Pick<Member, 'userId' | 'name' | 'disabled'>;

export function PeopleOptions({ people }: { people: readonly Person[] }) {
  return people.map(({ userId, name }) => (
    <option key={userId} value={userId}>
      {name}
    </option>
  ));
}
