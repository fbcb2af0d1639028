import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Bar } from '@/components/quality/bar';
import { ConfusionMatrix } from '@/components/quality/confusion-matrix';
import { SnapshotState } from '@/components/quality/snapshot-state';
import { buttonClass, ButtonLink, TextLink } from '@/components/ui/button';
import { Card, EmptyState, Page, Stat } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Tagged } from '@/components/ui/tagged';
import { f1, type Matches } from '@/lib/core/agreement';
import { common } from '@/lib/i18n/common';
import { fixed } from '@/lib/i18n/numbers';
import { qualityMessages } from '@/lib/i18n/quality';
import { shell } from '@/lib/i18n/shell';
import { nameDocuments } from '@/lib/server/quality/cases';
import { namesOf } from '@/lib/server/quality/progress';
import { readSnapshot } from '@/lib/server/quality/snapshots';

function Scores({ matches }: { matches: Matches }) {
  return (['exact', 'overlap'] as const).map((kind) => (
    <td key={kind}>
      <Bar share={f1(matches, kind)}>{fixed(f1(matches, kind), 3)}</Bar>
    </td>
  ));
}

export default async function AgreementPage({ params }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const [snapshot, names] = await Promise.all([readSnapshot(scope, 'agreement'), namesOf(scope)]);
  const { agreement: m, documents, spans } = qualityMessages;
  const { data } = snapshot;
  const base = `/projects/${scope.project.id}`;
  const frame = { title: t(shell.pages.agreement), hint: t(m.hint) };
  if (!data?.documents) {
    return (
      <Page {...frame}>
        <SnapshotState t={t} snapshot={snapshot} />
        {data && (
          <EmptyState
            title={t(m.none)}
            action={<ButtonLink href={`${base}/settings`}>{t(shell.pages.settings)}</ButtonLink>}
          >
            {t(m.noneHint)}
          </EmptyState>
        )}
      </Page>
    );
  }

  const attributes = scope.guideline.data.attributes.filter(({ name }) => data.kappas[name]);
  const matrix = { t, cells: data.cells, casesPath: `${base}/agreement/cases` };
  const scoreHead = [t(m.exact), t(m.overlap)];
  return (
    <Page
      {...frame}
      actions={
        <a className={buttonClass()} href={`/api${base}/agreement/documents`}>
          {t(m.csv)}
        </a>
      }
    >
      <SnapshotState t={t} snapshot={snapshot} />
      <div className="grid grid-cols-3 gap-4 lg:grid-cols-6">
        <Stat label={t(documents)} value={fixed(data.documents)} />
        <Stat label={t(m.exact)} value={fixed(f1(data.total), 3)} />
        <Stat label={t(m.overlap)} value={fixed(f1(data.total, 'overlap'), 3)} />
        {attributes.map(({ name, label }) => {
          const { kappa, pairs } = data.kappas[name]!;
          return (
            <Stat
              key={name}
              label={t(m.kappaOf(t(label)))}
              value={fixed(kappa, 3)}
              hint={t(kappa === undefined ? m.noKappa : m.kappaPairs(pairs))}
            />
          );
        })}
      </div>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Table head={[t(common.tag), t(spans), ...scoreHead]} numeric={[1, 2, 3]}>
          {data.tags.map((row) => (
            <tr key={row.tag}>
              <td>
                <Tagged tag={row.tag} />
              </td>
              <td className="text-right">{fixed(row.spans)}</td>
              <Scores matches={row} />
            </tr>
          ))}
        </Table>
        {data.lowest.length > 0 && (
          <Table head={[t(m.lowest), ...scoreHead]} numeric={[1, 2]}>
            {(await nameDocuments(scope, data.lowest)).map((row) => (
              <tr key={row.id}>
                <td className="wrap-anywhere">
                  <TextLink href={`${base}/documents/${row.id}`}>{row.externalId}</TextLink>
                </td>
                <Scores matches={row} />
              </tr>
            ))}
          </Table>
        )}
      </div>
      <Card title={t(m.confusion(t(common.tag)))} hint={t(m.confusionHint)}>
        <ConfusionMatrix {...matrix} names={scope.guideline.tags.map(({ name }) => name)} />
      </Card>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        {attributes.map((attribute) => (
          <Card key={attribute.name} title={t(m.confusion(t(attribute.label)))}>
            <ConfusionMatrix {...matrix} attribute={attribute} names={attribute.values.map(({ name }) => name)} />
          </Card>
        ))}
      </div>
      <Table
        head={[t(m.pair), t(documents), ...scoreHead, ...attributes.map(({ label }) => t(m.kappaOf(t(label))))]}
        numeric={[1, 2, 3, ...attributes.map((_, index) => index + 4)]}
      >
        {data.pairs
          .toSorted((a, b) => (f1(a) ?? 1) - (f1(b) ?? 1))
          .map((pair) => (
            <tr key={pair.userIds.join()} className="text-right">
              <td className="text-left">{pair.userIds.map((id) => names[id]).join(' × ')}</td>
              <td>{fixed(pair.documents)}</td>
              <Scores matches={pair} />
              {attributes.map(({ name }) => (
                <td key={name}>{fixed(pair.kappas[name]?.kappa, 3)}</td>
              ))}
            </tr>
          ))}
      </Table>
    </Page>
  );
}
