import type { ReactNode } from 'react';
import { pageActor } from '@/app/context';
import { TopBar } from '@/components/shell/top-bar';

export default async function SignedInLayout({ children }: { children: ReactNode }) {
  const { name, admin } = await pageActor();
  return (
    <>
      <TopBar name={name} admin={admin} />
      {children}
    </>
  );
}
