import { TextFile } from './decode';
import { delimitedRows } from './delimited';
import { filledCells, SAMPLE_ROWS, type Row } from './rows';
import { readBytes, type Source } from './source';
import { openWorkbook } from './xlsx';

export interface Table {
  /** The first rows, for finding the header. */
  sample: Row[];
  /** Every row that is not blank, from the first. */
  rows: AsyncIterable<Row> | Iterable<Row>;
  /** In a workbook, the sheets that are not empty. */
  sheets?: string[];
}

/** The rows of a CSV, TSV or xlsx file, every cell as text. Read `rows` to the end, or leave it with `break`. */
export async function readTable(file: TextFile, sheet?: string): Promise<Table> {
  const signature = (await readBytes(file.source, 0, Math.min(4, file.source.size))).toString('hex');
  const workbook =
    signature === '504b0304' || signature === 'd0cf11e0' ? await openWorkbook(file.source, sheet) : undefined;
  const read = workbook?.read ?? (() => delimitedRows(file));
  const sample: Row[] = [];
  for await (const row of read()) if (sample.push(row) === SAMPLE_ROWS) break;
  return { sample, rows: sample.length < SAMPLE_ROWS ? sample : read(), sheets: workbook?.sheets };
}

/** A table's cells, without blank rows or the titles above it. A title fills one cell where the table fills more. */
export async function* tableCells(source: Source, options: { encoding?: string; sheet?: string } = {}) {
  const { sample, rows } = await readTable(new TextFile(source, options.encoding), options.sheet);
  const first = sample.slice(0, 6).find((row) => filledCells(row) > 1)?.line ?? 0;
  for await (const { line, cells } of rows) if (line >= first) yield cells;
}
