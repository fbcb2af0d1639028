import { notFound } from 'next/navigation';
import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { WorkBadge } from '@/components/documents/status-badges';
import { Badge } from '@/components/ui/badge';
import { ButtonLink, TextLink } from '@/components/ui/button';
import { Pager, Tabs } from '@/components/ui/navigation';
import { EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { ownWorkMessages as words } from '@/lib/i18n/editor-work';
import { minutes } from '@/lib/i18n/numbers';
import { shell } from '@/lib/i18n/shell';
import { listOwnWork, workFilter } from '@/lib/server/editing/list-own-work';
import { countFeedback } from '@/lib/server/review/feedback';

export default async function MyWorkPage({ params, searchParams }: ProjectPageProps) {
  const scope = await pageScope(params, 'annotator');
  const t = await getT();
  const filter = workFilter.safeParse(await searchParams).data ?? notFound();
  const { annotations, more, counts } = await listOwnWork(scope, filter);
  const base = `/projects/${scope.project.id}`;
  const feedback = await countFeedback(
    scope,
    annotations.map(({ id }) => id),
  );
  const tabs = [
    { href: `${base}/my-work`, label: t(common.all), current: !filter.status },
    ...counts.map(({ status, count }) => ({
      href: `${base}/my-work?status=${status}`,
      label: `${t(common.annotationStatus[status])} ${count}`,
      current: status === filter.status,
    })),
  ];
  const start = (
    <ButtonLink variant="primary" href={`${base}/annotate`}>
      {t(counts.length ? words.start : words.begin)}
    </ButtonLink>
  );
  return (
    <Page title={t(words.title)} hint={t(words.hint)} actions={annotations.length > 0 && start}>
      {counts.length > 0 && <Tabs tabs={tabs} />}
      {annotations.length === 0 ? (
        <EmptyState
          title={t(words.empty)}
          action={
            <>
              {start}
              <ButtonLink href={`${base}/practice`}>{t(shell.pages.practice)}</ButtonLink>
            </>
          }
        >
          {t(words.emptyBody)}
        </EmptyState>
      ) : (
        <Table head={[common.document, common.status, words.spans, words.time, words.updated].map(t)} numeric={[2, 3]}>
          {annotations.map(({ id, name, title, flagged, status, spanCount, activeMs, updatedAt }) => (
            <tr key={id}>
              <td className="max-w-md truncate">
                {flagged ? (
                  <span className="text-muted">{t(words.hidden)}</span>
                ) : status === 'skipped' || status === 'withdrawn' ? (
                  name
                ) : (
                  <TextLink href={`${base}/annotate?annotation=${id}`}>{name}</TextLink>
                )}
                <span className="ml-3 text-muted">{title}</span>
              </td>
              <td>
                <WorkBadge status={status} /> {feedback.has(id) && <Badge tone="warning">{t(words.feedback)}</Badge>}
              </td>
              <td className="text-right">{spanCount}</td>
              <td className="text-right">{minutes(activeMs)}</td>
              <td className="text-muted">
                <Time at={updatedAt} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Pager page={filter.page} more={more} />
    </Page>
  );
}
