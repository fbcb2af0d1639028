import type { ReactNode } from 'react';
import { getT, pageActor } from '@/app/context';
import { Tabs } from '@/components/ui/navigation';
import { Page } from '@/components/ui/page';
import { adminMessages } from '@/lib/i18n/admin';
import { shell } from '@/lib/i18n/shell';

export default async function AdminLayout({ children }: { children: ReactNode }) {
  const [t] = await Promise.all([getT(), pageActor('admin')]);
  const tabs = Object.entries(adminMessages.tabs).map(([name, label]) => ({
    href: name === 'users' ? '/admin' : `/admin/${name}`,
    label: t(label),
  }));
  return (
    <Page title={t(shell.admin)}>
      <Tabs tabs={tabs} />
      {children}
    </Page>
  );
}
