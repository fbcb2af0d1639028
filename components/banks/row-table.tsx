'use client';

import { useT } from '@/components/ui/locale';
import { Table } from '@/components/ui/table';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { nameIn } from '@/lib/i18n/locale';
import type { BankRow } from '@/lib/normalize/bank';
import { Labels } from './labels';

export function RowTable({ rows, onPick }: { rows: BankRow[]; onPick?: (term: string) => void }) {
  const t = useT();
  return (
    <Table head={[t(messages.upload.columns.phrase), t(messages.search.labels)]}>
      {rows.map(({ phrase, persona, labels }, index) => (
        <tr key={index} className="align-top">
          <td className="w-2/5 wrap-anywhere">
            <span lang="ja">{phrase}</span>
            {persona && (
              <span className="ml-2 text-xs whitespace-nowrap text-muted">{t(nameIn(messages.personas, persona))}</span>
            )}
          </td>
          <td>
            <Labels labels={labels} onPick={onPick} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
