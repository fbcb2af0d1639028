import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { Rates } from '@/components/cost/rates';
import { Badge } from '@/components/ui/badge';
import { EmptyState, Page, Stat } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { costMessages as m } from '@/lib/i18n/cost';
import { fixed } from '@/lib/i18n/numbers';
import { shell } from '@/lib/i18n/shell';
import { listRates } from '@/lib/server/cost/rates';
import { listStatements, type Statement } from '@/lib/server/cost/statements';
import { namesOf } from '@/lib/server/quality/progress';

const sum = (rows: Statement[], name: 'documents' | 'spans' | 'hours' | 'amount') =>
  rows.reduce((total, row) => total + (row[name] ?? 0), 0);

export default async function CostPage({ params }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const [statements, rates, names] = await Promise.all([listStatements(scope), listRates(scope), namesOf(scope)]);
  const { project } = scope;
  const money = (amount: number) =>
    Number.isFinite(amount) ? amount.toLocaleString(t.locale, { style: 'currency', currency: project.currency }) : '—';
  const priced = statements.filter(({ amount }) => amount !== null);
  const line = (month: string, rows: Statement[], person?: Statement) => (
    <tr key={`${month} ${person?.userId}`} className={person ? 'text-right' : 'bg-sunken text-right font-medium'}>
      <td className="text-left">{!person && month}</td>
      <td className="text-left">{person?.name ?? t(m.everyone)}</td>
      <td>{fixed(sum(rows, 'documents'))}</td>
      <td>{fixed(sum(rows, 'spans'))}</td>
      <td>{fixed(sum(rows, 'hours'), 2)}</td>
      <td>{person?.amount === null ? <Badge tone="warning">{t(m.noRate)}</Badge> : money(sum(rows, 'amount'))}</td>
      <td>
        <a
          className="link"
          href={`/api/projects/${project.id}/cost/statement?month=${month}${person ? `&userId=${person.userId}` : ''}`}
        >
          {t(m.statement)}
        </a>
      </td>
    </tr>
  );
  return (
    <Page title={t(shell.pages.cost)} hint={t(m.hint)}>
      {statements.length ? (
        <>
          <div className="grid grid-cols-3 gap-4">
            <Stat label={t(m.total)} value={money(sum(priced, 'amount'))} />
            <Stat label={t(m.costPerDocument)} value={money(sum(priced, 'amount') / sum(priced, 'documents'))} />
            <Stat
              label={t(m.minutesPerDocument)}
              value={fixed((60 * sum(statements, 'hours')) / sum(statements, 'documents'), 1)}
            />
          </div>
          <Table
            head={[...[m.month, m.annotator, m.documents, m.spans, m.hours, m.amount].map(t), '']}
            numeric={[2, 3, 4, 5]}
          >
            {[...new Set(statements.map(({ month }) => month))].flatMap((month) => {
              const rows = statements.filter((row) => row.month === month);
              return [line(month, rows), ...rows.map((row) => line(month, [row], row))];
            })}
          </Table>
        </>
      ) : (
        <EmptyState title={t(m.none)}>{t(m.noneHint)}</EmptyState>
      )}
      <Rates t={t} project={project} rates={rates} names={names} />
    </Page>
  );
}
