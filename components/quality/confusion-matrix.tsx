import Link from 'next/link';
import { Table } from '@/components/ui/table';
import { cellOf, NOTHING, OTHER_EDGES } from '@/lib/core/agreement';
import type { GuidelineData } from '@/lib/core/guideline-schema';
import type { Translate } from '@/lib/i18n/locale';
import { qualityMessages } from '@/lib/i18n/quality';
import type { Agreement } from '@/lib/server/quality/agreement';

type Attribute = GuidelineData['attributes'][number];

/** A tag goes by its name, and a value of `attribute` by its label. */
export function headingOf(t: Translate, name: string, attribute?: Attribute): string {
  const { otherEdges, nothing, noValue } = qualityMessages.agreement;
  if (name === OTHER_EDGES) return t(otherEdges);
  if (name === NOTHING) return t(attribute ? noValue : nothing);
  const value = attribute?.values.find((other) => other.name === name);
  return value ? t(value.label) : name;
}

interface Props {
  t: Translate;
  cells: Agreement['cells'];
  /** Without it, `names` are tags. */
  attribute?: Attribute;
  names: string[];
  casesPath: string;
}

/** Neither annotator is the truth, so only the upper half is filled. */
export function ConfusionMatrix({ t, cells, attribute, names, casesPath }: Props) {
  const extra = attribute ? [NOTHING] : [OTHER_EDGES, NOTHING];
  const cellAt = (row: string, column: string) => cellOf({ attribute: attribute?.name, row, column });
  const heading = (name: string) => headingOf(t, name, attribute);
  const countOf = (row: string, column: string) => cells[cellAt(row, column)]?.count ?? 0;
  const rows = names.filter((row) => [...names, ...extra].some((column) => countOf(row, column)));
  const columns = [...rows, ...extra];
  const most = Math.max(
    1,
    ...rows.flatMap((row) => columns.map((column) => (row === column ? 0 : countOf(row, column)))),
  );
  return (
    <Table head={['', ...columns.map(heading)]} numeric={columns.map((_, index) => index + 1)}>
      {rows.map((row, rowIndex) => (
        <tr key={row}>
          <th scope="row" className="text-left font-medium whitespace-nowrap">
            {heading(row)}
          </th>
          {columns.map((column, index) => {
            const count = index < rowIndex ? 0 : countOf(row, column);
            const tint =
              row === column ? 'var(--color-success) 10%' : `var(--color-warning) ${count && 8 + (27 * count) / most}%`;
            const href = { pathname: casesPath, query: { cell: cellAt(row, column) } };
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
                    aria-label={`${heading(row)} × ${heading(column)}: ${count}`}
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
