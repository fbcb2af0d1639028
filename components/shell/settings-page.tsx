'use client';

import type { ReactNode } from 'react';
import { useT } from '@/components/ui/locale';
import { Tabs } from '@/components/ui/navigation';
import { Page } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { shell } from '@/lib/i18n/shell';

/** The frame of each tab of a project's settings. */
export function SettingsPage({ children }: { children: ReactNode }) {
  const t = useT();
  const base = `/projects/${useProjectId()}/settings`;
  const tabs = Object.entries(shell.settings).map(([name, label]) => ({
    href: name === 'general' ? base : `${base}/${name}`,
    label: t(label),
  }));
  return (
    <Page title={t(shell.pages.settings)}>
      <Tabs tabs={tabs} />
      {children}
    </Page>
  );
}
