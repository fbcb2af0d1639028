import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { ConsistencyDesk } from '@/components/consistency/consistency-desk';
import { ApiButton } from '@/components/ui/action';
import { JobProgress } from '@/components/ui/job-progress';
import { EmptyState, Page } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import { consistencyMessages as messages } from '@/lib/i18n/consistency';
import { listFindings } from '@/lib/server/consistency/list-findings';
import { readCheck } from '@/lib/server/consistency/start-check';

export default async function ConsistencyPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const [t, { last, job }] = await Promise.all([getT(), readCheck(scope)]);
  const path = `/api/projects/${scope.project.id}/consistency/check`;
  const start = (
    <ApiButton variant={last ? 'secondary' : 'primary'} path={path} disabled={job?.running}>
      {t(last ? messages.again : messages.check)}
    </ApiButton>
  );
  const actions = last && (
    <>
      <span className="text-xs text-muted">
        {t(messages.checked(last.documents, last.modelled))} · <Time at={last.at} />
      </span>
      {start}
    </>
  );
  return (
    <Page title={t(messages.title)} hint={t(messages.hint)} actions={actions}>
      {job && <JobProgress key={job.id} jobId={job.id} />}
      {last ? (
        <ConsistencyDesk key={last.at.getTime()} initial={await listFindings(scope)} />
      ) : (
        <EmptyState title={t(messages.unchecked)} action={start}>
          {t(messages.uncheckedHint)}
        </EmptyState>
      )}
    </Page>
  );
}
