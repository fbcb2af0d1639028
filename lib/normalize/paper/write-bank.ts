import { stringify } from 'csv-stringify/sync';
import type { BankRow } from '../bank';
import { writeLabelList } from '../label-list';
import type { HardRow } from './soft-labels';

/** A bank's cells hold no tab or line break, so nothing needs quotes. */
const tsv = (rows: (string | undefined)[][]) => stringify(rows, { delimiter: '\t', quote: '' });

export function hardLabelFile(rows: readonly HardRow[]): string {
  return tsv([
    ['phrase', 'term', 'icd10', 'persona'],
    ...rows.map((row) => [row.phrase, row.term, row.icd10, row.persona]),
  ]);
}

/** `term` and `icd10` are the hard label, from which a reader also learns each term's code. */
export function softLabelFile(rows: readonly BankRow[]): string {
  return tsv([
    ['phrase', 'term', 'icd10', 'persona', 'labels'],
    ...rows.map(({ phrase, writtenFor, persona, labels }) => [
      phrase,
      writtenFor?.term,
      writtenFor?.icd10,
      persona,
      writeLabelList(labels),
    ]),
  ]);
}
