import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { AuditLog } from '@/components/audit/audit-log';
import { Page } from '@/components/ui/page';
import { auditMessages } from '@/lib/i18n/audit';
import { shell } from '@/lib/i18n/shell';

export default async function AuditPage({ params, searchParams }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  return (
    <Page title={t(shell.pages.audit)} hint={t(auditMessages.hint)}>
      <AuditLog t={t} reader={scope} path={`/projects/${scope.project.id}/audit`} searchParams={await searchParams} />
    </Page>
  );
}
