'use client';

import { BackupTable } from '@/components/admin/backup-table';
import { Notice } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import type { Localized } from '@/lib/i18n/locale';
import { privacyMessages as m } from '@/lib/i18n/privacy';
import type { Withdrawn } from '@/lib/server/privacy/withdraw';

/** Says what was done, and where the text still is. */
export function WithdrawnReport({ done, releases, backups }: Withdrawn & { done: Localized }) {
  const t = useT();
  return (
    <>
      <Notice tone="success">{[done, ...(releases ? [m.reissued(releases)] : [])].map(t).join(' ')}</Notice>
      <p>{t(backups.length ? m.backups : m.noBackups)}</p>
      {backups.length > 0 && <BackupTable backups={backups} />}
      <p className="text-muted">{t(m.downloads)}</p>
    </>
  );
}
