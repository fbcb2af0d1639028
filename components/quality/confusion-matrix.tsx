import Link from 'next/link';
import { Table } from '@/components/ui/table';
import { cellOf, NOTHING, OTHER_EDGES } from '@/lib/core/agreement';
import type { Translate } from '@/lib/i18n/locale';
import { qualityMessages } from '@/lib/i18n/quality';
import type { Agreement } from '@/lib/server/quality/agreement';

export function headingOf(t: Translate, name: string): string {
  const { otherEdges, nothing } = qualityMessages.agreement;
  return name === OTHER_EDGES ? t(otherEdges) : name === NOTHING ? t(nothing) : name;
}

interface Props {
  t: Translate;
  cells: Agreement['cells'];
  /** Without it, `names` are tags. */
  attribute?: string;
  names: string[];
  casesPath: string;
}

/** Neither annotator is the truth, so only the upper half is filled. */
export function ConfusionMatrix({ t, cells, attribute, names, casesPath }: Props) {
  const extra = attribute ? [NOTHING] : [OTHER_EDGES, NOTHING];
  const countOf = (row: string, column: string) => cells[cellOf({ attribute, row, column })]?.count ?? 0;
  const rows = names.filter((row) => [...names, ...extra].some((column) => countOf(row, column)));
  const columns = [...rows, ...extra];
  const most = Math.max(
    1,
    ...rows.flatMap((row) => columns.map((column) => (row === column ? 0 : countOf(row, column)))),
  );
  return (
    <Table head={['', ...columns.map((name) => headingOf(t, name))]} numeric={columns.map((_, index) => index + 1)}>
      {rows.map((row, rowIndex) => (
        <tr key={row}>
          <th scope="row" className="text-left font-medium whitespace-nowrap">
            {row}
          </th>
          {columns.map((column, index) => {
            const count = index < rowIndex ? 0 : countOf(row, column);
            const tint =
              row === column ? 'var(--color-success) 10%' : `var(--color-warning) ${count && 8 + (27 * count) / most}%`;
            const href = { pathname: casesPath, query: { cell: cellOf({ attribute, row, column }) } };
            return (
              <td
                key={column}
                className="text-right"
                style={{ background: `color-mix(in srgb, ${tint}, transparent)` }}
              >
                {count > 0 && (
                  <Link
                    prefetch={false}
                    className="underline"
                    href={href}
                    aria-label={`${row} × ${headingOf(t, column)}: ${count}`}
                  >
                    {count}
                  </Link>
                )}
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}
