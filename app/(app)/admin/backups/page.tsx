import { getT, pageActor } from '@/app/context';
import { BackupTable } from '@/components/admin/backup-table';
import { Notice } from '@/components/ui/badge';
import { JobButton } from '@/components/ui/job-button';
import { EmptyState } from '@/components/ui/page';
import { backupMessages as m } from '@/lib/i18n/backups';
import { backsUpByItself, listBackups } from '@/lib/server/backups/backups';

export default async function BackupsPage() {
  await pageActor('admin');
  const [t, backups] = await Promise.all([getT(), listBackups()]);
  return (
    <>
      {backsUpByItself() ? <Notice>{t(m.automatic)}</Notice> : <Notice tone="warning">{t(m.notAutomatic)}</Notice>}
      <JobButton path="/api/admin/backups" variant="primary">
        {t(m.now)}
      </JobButton>
      {backups.length ? <BackupTable backups={backups} /> : <EmptyState title={t(m.none)} />}
      <p className="text-muted">
        {t(m.restoreHint)} <code>shoken restore FILE</code>
      </p>
    </>
  );
}
