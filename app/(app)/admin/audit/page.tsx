import { getT, pageActor } from '@/app/context';
import { AuditLog } from '@/components/audit/audit-log';

export default async function AuditPage({ searchParams }: { searchParams: Promise<unknown> }) {
  return (
    <AuditLog
      t={await getT()}
      reader={await pageActor('admin')}
      path="/admin/audit"
      searchParams={await searchParams}
    />
  );
}
