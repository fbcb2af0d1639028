import { ApiButton, ApiForm } from '@/components/ui/action';
import { Field, Input, Select } from '@/components/ui/field';
import { Card } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { common } from '@/lib/i18n/common';
import { costMessages as m } from '@/lib/i18n/cost';
import type { Translate } from '@/lib/i18n/locale';
import type { listRates } from '@/lib/server/cost/rates';
import type { Project } from '@/lib/server/database/generated/client';

const AMOUNTS = ['perDocument', 'perSpan', 'perHour'] as const;

interface Props {
  t: Translate;
  project: Project;
  rates: Awaited<ReturnType<typeof listRates>>;
  names: Record<string, string>;
}

export function Rates({ t, project, rates, names }: Props) {
  const path = `/api/projects/${project.id}/cost`;
  // Swedish dates are ISO dates.
  const thisMonth = new Date().toLocaleDateString('sv', { timeZone: project.timeZone }).slice(0, 7);
  return (
    <>
      <Card title={`${t(m.rates)} (${project.currency})`} hint={t(m.ratesHint)}>
        {rates.length > 0 && (
          <Table head={[t(m.from), t(m.annotator), ...AMOUNTS.map((name) => t(m[name])), '']} numeric={[2, 3, 4]}>
            {rates.map(({ id, month, userId, amounts }) => (
              <tr key={id}>
                <td>{month}</td>
                <td>{userId ? names[userId] : t(m.everyone)}</td>
                {amounts.map((amount, index) => (
                  <td key={index} className="text-right">
                    {amount.toLocaleString(t.locale, { maximumFractionDigits: 4 })}
                  </td>
                ))}
                <td className="text-right">
                  <ApiButton small method="DELETE" path={`${path}/rates`} body={{ id }}>
                    {t(common.remove)}
                  </ApiButton>
                </td>
              </tr>
            ))}
          </Table>
        )}
        <ApiForm path={`${path}/rates`} submit={t(m.setRate)} inline>
          <Field label={t(m.from)}>
            <Input name="month" type="month" defaultValue={thisMonth} required />
          </Field>
          <Field label={t(m.annotator)}>
            <Select name="userId">
              <option value="">{t(m.everyone)}</option>
              {Object.entries(names).map(([id, name]) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
          {AMOUNTS.map((name) => (
            <Field key={name} label={t(m[name])} className="w-28">
              <Input name={name} type="number" min={0} step={0.0001} placeholder="0" />
            </Field>
          ))}
        </ApiForm>
      </Card>
      <Card title={t(m.accounting)} hint={t(m.accountingHint)}>
        <ApiForm method="PUT" path={path} submit={t(common.save)} inline>
          <Field label={t(m.currency)}>
            <Select name="currency" defaultValue={project.currency}>
              {Intl.supportedValuesOf('currency').map((code) => (
                <option key={code}>{code}</option>
              ))}
            </Select>
          </Field>
          <Field label={t(m.timeZone)}>
            <Input name="timeZone" defaultValue={project.timeZone} required />
          </Field>
        </ApiForm>
      </Card>
    </>
  );
}
