import { pipeline, Readable } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { fileMessages as messages } from '@/lib/i18n/formats';
import type { TextFile } from './decode';
import { countLines, toLineFeeds, withLineFeeds } from './lines';
import { fileError } from './notice';
import { documentTooLong } from './reader';
import { filledCells, MOST_COLUMNS, ROW_UNITS, SAMPLE_ROWS, type Row } from './rows';
import { extensionOf } from './source';
import { unguarded } from './spreadsheet';

const LOOSE = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' };
/** Excel's way to name the delimiter. */
const DECLARED = /^"?sep=(.)"?\n/i;

/** Whether the table was typed with a space after every delimiter. */
const isSpaced = (head: string, delimiter: string) =>
  delimiter !== '\t' &&
  head.includes(`${delimiter} `) &&
  head
    .replace(/"[^"]*"/g, '"')
    .split(delimiter)
    .slice(1)
    .every((rest) => /^(?:[\s"]|$)/.test(rest));

/** The delimiter that gives the longest run of rows of one width. */
function delimiterOf(head: string, extension: string): string {
  const score = (delimiter: string) => {
    const options = { ...LOOSE, delimiter, relax_quotes: false, skip_empty_lines: true, skip_records_with_error: true };
    const widths = parseAll(head, { ...options, ltrim: isSpaced(head, delimiter), to: SAMPLE_ROWS }).map(
      ({ length }) => length,
    );
    const fit = (width: number, from: number) =>
      widths.slice(from).reduce((sum, other) => sum + (other === width ? 2 : -1), 0);
    return Math.max(
      0,
      ...widths.map((width, row) => (width > 1 && widths.indexOf(width) === row ? fit(width, row) : 0)),
    );
  };
  const scores = (extension === 'csv' ? [',', '\t', ';'] : ['\t', ',', ';']).map((d) => [d, score(d)] as const);
  return DECLARED.exec(head)?.[1] ?? scores.reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

/** A stray quote is forgiven within a line. A cell that it carries over a line break has swallowed other rows. */
const ranAway = (cell: string, raw: string) =>
  cell[0] === '"' && cell.includes('\n') && !raw.includes(`"${cell.replaceAll('"', '""')}"`);

/** The rows of a CSV or TSV file that are not blank. */
export async function* delimitedRows(file: TextFile): AsyncGenerator<Row> {
  const head = toLineFeeds(await file.head());
  const unclosed = () => fileError('bad-table', file.name, line, messages.unclosedQuote);
  let line = 1;
  let sinceRow = 0;
  async function* bounded() {
    for await (const chunk of withLineFeeds(file.chunks())) {
      if ((sinceRow += chunk.length) > ROW_UNITS) throw documentTooLong(file.name, line);
      yield chunk;
    }
  }
  // The parser runs ahead of the reader, so lines are counted where it stands, and an error has the right one.
  const on_record = ({ record, raw }: { record: string[]; raw: string }): Row | null => {
    if (record.length > MOST_COLUMNS)
      throw fileError('too-large', file.name, line, messages.tooManyColumns(MOST_COLUMNS));
    if (record.some((cell) => ranAway(cell, raw))) throw unclosed();
    const row = { line, cells: record.map(unguarded) };
    for (const cell of record) line += countLines(cell);
    [line, sinceRow] = [line + 1, 0];
    return filledCells(row) && !(row.line === 1 && DECLARED.test(head)) ? row : null;
  };
  const delimiter = delimiterOf(head, extensionOf(file.name));
  // The library's types do not know that `raw` changes what `on_record` is given.
  const parser = parse({
    ...LOOSE,
    delimiter,
    ltrim: isSpaced(head, delimiter),
    raw: true,
    on_record,
  } as unknown as Options);
  try {
    // An error in any stage also ends the iteration of the last.
    yield* pipeline(Readable.from(bounded(), { highWaterMark: 1 }), parser, () => {});
  } catch (error) {
    throw error instanceof CsvError ? unclosed() : error;
  }
}
