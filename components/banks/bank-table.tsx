import type { ReactNode } from 'react';
import { TextLink } from '@/components/ui/button';
import { Table } from '@/components/ui/table';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { common } from '@/lib/i18n/common';
import { bankName } from '@/lib/i18n/concepts';
import type { Translate } from '@/lib/i18n/locale';
import { fixed } from '@/lib/i18n/numbers';
import type { BankSummary } from '@/lib/server/banks/list-banks';

interface Props<Bank> {
  t: Translate;
  banks: Bank[];
  /** A last column. */
  extra?: { head: string; cell: (bank: Bank) => ReactNode };
}

export function BankTable<Bank extends BankSummary>({ t, banks, extra }: Props<Bank>) {
  const head = [common.name, messages.licence, messages.rows, messages.terms].map(t);
  return (
    <Table head={extra ? [...head, extra.head] : head} numeric={[2, 3]}>
      {banks.map((bank) => (
        <tr key={bank.id}>
          <td className="wrap-anywhere">
            <TextLink href={`/banks/${bank.id}`} className="font-medium">
              {t(bankName(bank.name))}
            </TextLink>
            <div className="text-xs text-muted">{bank.source}</div>
          </td>
          <td>{bank.licence || <span className="text-muted">{t(messages.notStated)}</span>}</td>
          <td className="text-right">{fixed(bank.rows)}</td>
          <td className="text-right">{fixed(bank.terms)}</td>
          {extra && <td>{extra.cell(bank)}</td>}
        </tr>
      ))}
    </Table>
  );
}
