'use client';

import { Button } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { EmptyState, Page } from '@/components/ui/page';
import { shell } from '@/lib/i18n/shell';

export default function ErrorPage() {
  const t = useT();
  return (
    <Page title={t(shell.failed)} narrow>
      <EmptyState
        title={t(shell.failedHint)}
        action={<Button onClick={() => location.reload()}>{t(shell.retry)}</Button>}
      />
    </Page>
  );
}
