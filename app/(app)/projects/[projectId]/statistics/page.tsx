import type { ReactNode } from 'react';
import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { SnapshotState } from '@/components/quality/snapshot-state';
import { EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Tagged } from '@/components/ui/tagged';
import { documentMessages } from '@/lib/i18n/documents';
import { fixed } from '@/lib/i18n/numbers';
import { qualityMessages } from '@/lib/i18n/quality';
import { shell } from '@/lib/i18n/shell';
import { readSnapshot } from '@/lib/server/quality/snapshots';
import { SAMPLE, type KindStatistics } from '@/lib/server/quality/statistics';

export default async function StatisticsPage({ params }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const snapshot = await readSnapshot(scope, 'statistics');
  const { statistics: m, documents, spans } = qualityMessages;
  const { guideline } = scope;
  const kinds = snapshot.data ?? [];
  const table = (title: string) => ({
    head: [title, ...kinds.map(({ kind }) => t(kind ? documentMessages.kindName(kind) : m.otherKinds))],
    numeric: kinds.map((_, index) => index + 1),
  });
  const row = (key: string, label: ReactNode, figure: (kind: KindStatistics) => number, digits = 0) => (
    <tr key={key}>
      <td>{label}</td>
      {kinds.map((kind) => (
        <td key={kind.kind} className="text-right">
          {fixed(figure(kind), digits)}
        </td>
      ))}
    </tr>
  );
  const counting = (wanted: (group: KindStatistics['spans'][number]) => boolean) => (kind: KindStatistics) =>
    kind.spans.filter(wanted).reduce((sum, { count }) => sum + count, 0);

  return (
    <Page title={t(shell.pages.statistics)} hint={t(m.hint(SAMPLE))}>
      <SnapshotState t={t} snapshot={snapshot} />
      {snapshot.data?.length === 0 && <EmptyState title={t(m.none)}>{t(m.noneHint)}</EmptyState>}
      {kinds.length > 0 && (
        <div className="grid items-start gap-4 lg:grid-cols-2">
          <div className="flex min-w-0 flex-col gap-4">
            <Table {...table('')}>
              {row('documents', t(documents), (kind) => kind.documents)}
              {(['characters', 'sentences', 'words'] as const).map((name) =>
                row(name, t(m[name]), (kind) => kind[name], 1),
              )}
            </Table>
            <Table {...table(t(spans))}>
              {guideline.tags.map(({ name, label }) =>
                row(
                  name,
                  <>
                    <Tagged tag={name} /> {t(label)}
                  </>,
                  counting(({ tag }) => tag === name),
                ),
              )}
            </Table>
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            {guideline.data.attributes.map((attribute) => (
              <Table key={attribute.name} {...table(t(attribute.label))}>
                {attribute.values.map(({ name, label }) =>
                  row(
                    name,
                    <>
                      {t(label)} <span className="text-xs text-muted">{name}</span>
                    </>,
                    counting(({ tag, value }) => value === name && guideline.attributeOf(tag) === attribute),
                  ),
                )}
              </Table>
            ))}
          </div>
        </div>
      )}
    </Page>
  );
}
