import Link from 'next/link';
import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Bar } from '@/components/quality/bar';
import { PerformanceTable } from '@/components/quality/performance-table';
import { ProgressChart } from '@/components/quality/progress-chart';
import { SnapshotState } from '@/components/quality/snapshot-state';
import { ButtonLink } from '@/components/ui/button';
import { Card, EmptyState, Page, Stat } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { fixed, percent } from '@/lib/i18n/numbers';
import { qualityMessages } from '@/lib/i18n/quality';
import { shell } from '@/lib/i18n/shell';
import { countDocuments, namesOf } from '@/lib/server/quality/progress';
import { readSnapshot } from '@/lib/server/quality/snapshots';

/** Where a lead deals with the documents in each state. */
const NEXT_STEP = {
  open: 'documents?status=open',
  review: 'review',
  disputed: 'adjudicate',
  pending: 'pending',
  incomplete: 'documents?status=incomplete',
  unlinked: 'concepts',
  finished: 'export',
} as const;

export default async function DashboardPage({ params }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const [counts, snapshot, names] = await Promise.all([
    countDocuments(scope),
    readSnapshot(scope, 'progress'),
    namesOf(scope),
  ]);
  const m = qualityMessages.dashboard;
  const base = `/projects/${scope.project.id}`;
  if (!counts.total) {
    const steps = (
      <>
        <ButtonLink variant="primary" href={`${base}/import`}>
          {t(m.importDocuments)}
        </ButtonLink>
        <ButtonLink href={`${base}/people`}>{t(m.invite)}</ButtonLink>
        <ButtonLink href={`${base}/settings/banks`}>{t(m.chooseBanks)}</ButtonLink>
      </>
    );
    return (
      <Page title={t(shell.pages.dashboard)}>
        <EmptyState title={t(m.empty)} action={steps}>
          {t(m.emptyHint)}
        </EmptyState>
      </Page>
    );
  }

  const progress = snapshot.data;
  const states = (Object.keys(NEXT_STEP) as (keyof typeof NEXT_STEP)[]).map((status) => ({
    label: common.documentStatus[status],
    count: counts.of(status),
    path: NEXT_STEP[status],
  }));
  const flagged = counts.flagged ? [{ label: m.flagged, count: counts.flagged, path: 'documents?only=flagged' }] : [];
  const finish =
    progress?.finish &&
    new Date(progress.finish).toLocaleDateString(t.locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const noFinish = progress && !progress.finish && t(progress.remaining ? m.noPace : m.allTagged);
  return (
    <Page
      title={t(shell.pages.dashboard)}
      actions={<ButtonLink href={`${base}/annotate`}>{t(shell.pages.annotate)}</ButtonLink>}
    >
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label={t(m.finished)}
          value={`${fixed(counts.of('finished'))} / ${fixed(counts.total)}`}
          hint={percent(counts.of('finished') / counts.total)}
        />
        <Stat label={t(m.remaining)} value={fixed(progress?.remaining)} />
        <Stat label={t(m.pace)} value={fixed(progress?.pace, 1)} hint={t(m.paceHint)} />
        <Stat label={t(m.finish)} value={finish ?? '—'} hint={noFinish} />
      </div>
      <div className="grid gap-4 lg:grid-cols-3">
        <Card title={t(m.states)}>
          <ul className="-mx-2 tabular-nums">
            {[...states, ...flagged].map(({ label, count, path }) => (
              <li key={path}>
                <Link
                  prefetch={false}
                  href={`${base}/${path}`}
                  className="flex justify-between gap-2 rounded px-2 py-1.5 hover:bg-sunken"
                >
                  <span className={count ? 'text-accent' : 'text-muted'}>{t(label)}</span>
                  <Bar share={count / counts.total}>{fixed(count)}</Bar>
                </Link>
              </li>
            ))}
          </ul>
        </Card>
        <Card title={t(m.chart)} className="lg:col-span-2">
          {progress && <ProgressChart days={progress.days} />}
        </Card>
      </div>
      {progress?.people[0] && <PerformanceTable t={t} people={progress.people} names={names} />}
      <SnapshotState t={t} snapshot={snapshot} />
    </Page>
  );
}
