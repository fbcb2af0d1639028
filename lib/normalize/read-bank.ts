import { ShokenError } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import { normalizeMessages as messages } from '@/lib/i18n/normalize';
import { readCode, type BankRow, type Label } from './bank';
import { detectMapping, layoutOf, type ColumnMapping, type Layout } from './column-mapping';
import { readLabelList } from './label-list';

type Cells = readonly string[];
export type Table = Iterable<Cells> | AsyncIterable<Cells>;

export interface BankContents {
  mapping: ColumnMapping;
  rows: BankRow[];
  /** Rows left out because their phrase is empty or too long. */
  skipped: number;
}

export interface BankPreview {
  /** The mapping given, or else the one detected. */
  mapping: ColumnMapping;
  layout: Layout;
  /** The table's first rows as they are, the header among them. */
  table: string[][];
  /** The first rows under `mapping`. None has a label if the mapping finds no terms. */
  rows: BankRow[];
}

/** How many rows the columns are detected from. */
export const SAMPLE_ROWS = 200;
const PREVIEW_ROWS = 10;
const LONGEST_PHRASE = 1000;
/** As long as a confirmed concept's term may be. */
const LONGEST_TERM = 300;
/** A comma between names, which `46,XX` does not hold. */
const BETWEEN_NAMES = /(?<![0-9０-９])[,，](?! )|[,，](?![ 0-9０-９XYＸＹ])|\|/;

const clean = (cell = '') => cell.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();
const isTerm = (term: string) => term !== '' && term !== '-1' && term.length <= LONGEST_TERM;
const byScore = (a: Label, b: Label) => b.score - a.score;

/** The names of one cell share the row's score. They take a code each, or all the same one. */
function pairLabels(names: string, codes: string, score: number): Label[] {
  const terms = names.split(BETWEEN_NAMES).map(clean);
  const icd10 = codes.split(/[,，|]/).map(readCode);
  const single = icd10.length === 1 || terms.length === 1;
  return terms
    .map((term, index) => ({
      term,
      icd10: single ? icd10[0] : icd10.length === terms.length ? icd10[index] : undefined,
      score: score / terms.length,
    }))
    .filter(({ term }) => isTerm(term));
}

/** Turns a table's rows into a bank's, one at a time. */
class RowCollector {
  readonly rows: BankRow[] = [];
  skipped = 0;
  #names?: string[];
  readonly #scored = new Map<string, BankRow>();
  readonly #codes = new Map<string, string>();

  constructor(readonly mapping: ColumnMapping) {}

  add(cells: Cells): void {
    const { mapping } = this;
    if (mapping.header && !this.#names) return void (this.#names = cells.map(clean));
    const cell = (column?: number) => (column === undefined ? '' : clean(cells[column]));
    const phrase = cell(mapping.phrase);
    if (!phrase || phrase.length > LONGEST_PHRASE) return void this.skipped++;

    const layout = layoutOf(mapping);
    const scored = layout === 'pairs' && mapping.score !== undefined;
    let labels = pairLabels(cell(mapping.term), cell(mapping.icd10), scored ? Number(cell(mapping.score) || 1) : 1);
    const writtenFor = layout !== 'pairs' && labels.length === 1 ? labels[0] : undefined;
    if (layout !== 'pairs') {
      for (const { term, icd10 } of labels) if (icd10) this.#codes.set(term, icd10);
      labels =
        layout === 'list'
          ? readLabelList(cell(mapping.labels)).map((label) => ({ ...label, term: clean(label.term) }))
          : mapping.termColumns!.flatMap((column) => {
              const score = Number(cells[column]);
              return score > 0 ? [{ term: this.#names?.[column] ?? '', score }] : [];
            });
    }
    labels = labels.filter(({ term, score }) => isTerm(term) && score > 0);
    for (const label of labels) label.score = Math.min(1, label.score);

    const earlier = scored ? this.#scored.get(phrase) : undefined;
    if (earlier) {
      earlier.labels.push(...labels.filter(({ term }) => !earlier.labels.some((label) => label.term === term)));
      return;
    }
    const persona = cell(mapping.persona);
    const row: BankRow = persona ? { phrase, labels, persona } : { phrase, labels };
    if (writtenFor) Object.assign(row, labels.length > 0 ? { writtenFor } : { labels: [writtenFor] });
    if (scored) this.#scored.set(phrase, row);
    this.rows.push(row);
  }

  finish(): BankRow[] {
    for (const { labels } of this.rows) {
      if (labels.length > 1) labels.sort(byScore);
      if (this.#codes.size > 0) for (const label of labels) label.icd10 = this.#codes.get(label.term);
    }
    return this.rows;
  }
}

const isBlank = (cells: Cells) => cells.every((cell) => !cell.trim());

/** The start of a table as a bank, so that a person can check the mapping before reading it all. */
export async function previewBank(table: Table, given?: ColumnMapping): Promise<BankPreview> {
  const sample: string[][] = [];
  for await (const cells of table) if (!isBlank(cells) && sample.push([...cells]) === SAMPLE_ROWS) break;
  const mapping = given ?? detectMapping(sample);
  const collector = new RowCollector(mapping);
  for (const cells of sample) collector.add(cells);
  const rows = collector.finish().slice(0, PREVIEW_ROWS);
  return { mapping, layout: layoutOf(mapping), table: sample.slice(0, PREVIEW_ROWS + 1), rows };
}

/** A whole table as a bank, under the `given` mapping or a detected one. `file` names it in errors. */
export async function readBank(table: Table, file: string, given?: ColumnMapping): Promise<BankContents> {
  const sample: Cells[] = [];
  const begin = () => {
    if (sample.length === 0) throw new ShokenError('empty-bank', messages.noRows(file));
    const mapping = given ?? detectMapping(sample);
    if (layoutOf(mapping) === 'pairs' && mapping.term === undefined) {
      throw new ShokenError('bank-columns', messages.noTermColumn(file));
    }
    const { header, termColumns = [], ...columns } = mapping;
    const width = Math.max(...sample.map((cells) => cells.length));
    const beyond = [...Object.values(columns), ...termColumns].find((column) => column >= width);
    if (beyond !== undefined) throw new ShokenError('bank-columns', messages.noSuchColumn(file, beyond + 1, width));
    const started = new RowCollector(mapping);
    for (const cells of sample) started.add(cells);
    return started;
  };

  let collector: RowCollector | undefined;
  for await (const cells of table) {
    if (isBlank(cells)) continue;
    if (collector) collector.add(cells);
    else if (sample.push(cells) === SAMPLE_ROWS) collector = begin();
    if (collector && collector.rows.length > LIMITS.bankRows) {
      throw new ShokenError('bank-too-large', messages.tooManyRows(file, LIMITS.bankRows), 413);
    }
  }
  collector ??= begin();
  const rows = collector.finish();
  if (!rows.some(({ labels }) => labels.length > 0)) throw new ShokenError('empty-bank', messages.noRows(file));
  return { mapping: collector.mapping, rows, skipped: collector.skipped };
}
