import type { ReactNode } from 'react';

/** `children` are plain rows. Give a column of numbers `className="text-right"`, and its index in `numeric`. */
export function Table({
  head,
  numeric = [],
  children,
}: {
  head: ReactNode[];
  numeric?: number[];
  children: ReactNode;
}) {
  return (
    <div tabIndex={0} className="overflow-x-auto rounded-lg border bg-surface">
      <table className="w-full tabular-nums [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-2 [&_tbody_tr]:border-t">
        <thead className="text-left text-xs whitespace-nowrap text-muted">
          <tr>
            {head.map((label, index) =>
              label ? (
                <th
                  key={index}
                  scope="col"
                  className={numeric.includes(index) ? 'text-right font-medium' : 'font-medium'}
                >
                  {label}
                </th>
              ) : (
                <td key={index} />
              ),
            )}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
