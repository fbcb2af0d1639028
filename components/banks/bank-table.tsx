import Link from 'next/link';
import type { ReactNode } from 'react';
import { Table } from '@/components/ui/table';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { common } from '@/lib/i18n/common';
import type { Translate } from '@/lib/i18n/locale';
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
            <Link href={`/banks/${bank.id}`} prefetch={false} className="link font-medium">
              {bank.name}
            </Link>
            <div className="text-xs text-muted">{bank.source}</div>
          </td>
          <td>{bank.licence || <span className="text-muted">{t(messages.notStated)}</span>}</td>
          <td className="text-right">{bank.rows.toLocaleString(t.locale)}</td>
          <td className="text-right">{bank.terms.toLocaleString(t.locale)}</td>
          {extra && <td>{extra.cell(bank)}</td>}
        </tr>
      ))}
    </Table>
  );
}
