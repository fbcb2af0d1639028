import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Addendum } from '@/components/pending/addendum';
import { DoctorSheet } from '@/components/pending/doctor-sheet';
import { PendingDesk } from '@/components/pending/pending-desk';
import { Tabs } from '@/components/ui/navigation';
import { Page } from '@/components/ui/page';
import { deskMessages as messages } from '@/lib/i18n/pending';
import { shell } from '@/lib/i18n/shell';
import { isLead } from '@/lib/server/access/authorize';
import { countUpcoming, listQueue } from '@/lib/server/pending/list-queue';
import { listExperts } from '@/lib/server/pending/pass';

const VIEWS = { lead: ['open', 'passed', 'kept', 'sheet', 'addendum'], expert: ['open', 'addendum'] } as const;

export default async function PendingPage({ params, searchParams }: ProjectPageProps) {
  const [scope, t, query] = await Promise.all([pageScope(params, 'expert'), getT(), searchParams]);
  const views = VIEWS[scope.role];
  const view = views.find((name) => name === query.view) ?? 'open';
  const listed = view !== 'sheet' && view !== 'addendum';
  const [queue, experts, upcoming] = await Promise.all([
    listed ? listQueue(scope, { view }) : undefined,
    isLead(scope) ? listExperts(scope) : undefined,
    isLead(scope) && view === 'open' ? countUpcoming(scope) : 0,
  ]);
  const href = `/projects/${scope.project.id}/pending?view=`;
  return (
    <Page title={t(shell.pages.pending)}>
      <Tabs
        tabs={views.map((name) => ({ href: href + name, label: t(messages.tabs[name]), current: name === view }))}
      />
      {listed && queue && <PendingDesk key={view} view={view} first={queue} experts={experts} />}
      {upcoming > 0 && <p className="text-muted">{t(messages.upcoming(upcoming))}</p>}
      {view === 'sheet' && <DoctorSheet />}
      {view === 'addendum' && <Addendum scope={scope} editable />}
    </Page>
  );
}
