import { pipeline, Readable } from 'node:stream';
import { parse } from 'csv-parse';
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
  const delimiter = delimiterOf(head, extensionOf(file.name));
  // The only error that these options leave is a quote still open at the end. Thrown, it would discard the rows before it.
  let cutShort = false;
  const parser = parse({
    ...LOOSE,
    delimiter,
    ltrim: isSpaced(head, delimiter),
    raw: true,
    skip_records_with_error: true,
    on_skip: () => void (cutShort = true),
  });
  // An error in any stage also ends the iteration of the last.
  const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(
    Readable.from(bounded(), { highWaterMark: 1 }),
    parser,
    () => {},
  );
  for await (const { record, raw } of records) {
    if (record.length > MOST_COLUMNS)
      throw fileError('too-large', file.name, line, messages.tooManyColumns(MOST_COLUMNS));
    if (record.some((cell) => ranAway(cell, raw))) throw unclosed();
    const row = { line, cells: record.map(unguarded) };
    for (const cell of record) line += countLines(cell);
    line++;
    sinceRow = 0;
    if (filledCells(row) && !(row.line === 1 && DECLARED.test(head))) yield row;
  }
  if (cutShort) throw unclosed();
}
