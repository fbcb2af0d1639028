export type Cell = string | number | undefined;

/** Without a byte-order mark, Japanese Excel reads a CSV as Shift_JIS. */
export const CSV_START = '\ufeff';

const FORMULA = /^(?:[\t\r]|'*\s*[=+\-@＝＋－＠])/;
const SPECIAL = /[",;\r\n\t]|^['\s=+\-@＝＋－＠]/;

function csvCell(cell: Cell = ''): string {
  if (typeof cell === 'number' || !SPECIAL.test(cell)) return String(cell);
  return `"${FORMULA.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

/** One line of CSV. Text that a spreadsheet would run as a formula gets a `'` before it. */
export const csvRow = (cells: readonly Cell[]): string => `${cells.map(csvCell).join(',')}\r\n`;

/** A cell without the `'` that `csvRow` put before it. */
export const unguarded = (cell: string): string =>
  cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;

export const writeCsv = (rows: readonly (readonly Cell[])[]): string => CSV_START + rows.map(csvRow).join('');

/** A workbook whose first row is a header. Strings are stored as text, so none can run or lose its zeros. */
export async function writeXlsx(rows: readonly (readonly Cell[])[], widths: readonly number[] = []): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const data = rows.map((cells, row) =>
    cells.map((value) => ({
      ...(typeof value === 'number' ? { type: Number, value } : { type: String, value, format: '@' }),
      ...(row === 0 && { fontWeight: 'bold' as const }),
      wrap: true,
      alignVertical: 'top' as const,
    })),
  );
  return writeXlsxFile(data, { stickyRowsCount: 1, columns: widths.map((width) => ({ width })) }).toBuffer();
}
