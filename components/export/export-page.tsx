import type { ReactNode } from 'react';
import { Tabs } from '@/components/ui/navigation';
import { Page } from '@/components/ui/page';
import { exportMessages as messages } from '@/lib/i18n/export';
import type { Translate } from '@/lib/i18n/locale';
import { releaseMessages } from '@/lib/i18n/releases';

export function ExportPage(props: { t: Translate; projectId: number; releases?: boolean; children: ReactNode }) {
  const { t, projectId, releases = false, children } = props;
  const base = `/projects/${projectId}/export`;
  return (
    <Page title={t(messages.title)}>
      <Tabs
        tabs={[
          { href: base, label: t(messages.current), current: !releases },
          { href: `${base}/releases`, label: t(releaseMessages.title), current: releases },
        ]}
      />
      {children}
    </Page>
  );
}
