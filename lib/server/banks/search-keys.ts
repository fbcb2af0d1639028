import { fold } from '@/lib/core/fold';
import type { BankRow } from '@/lib/normalize/bank';

/** Holds no tab or line break, which part the keys. */
export const searchKey = (text: string) => fold(text).replace(/\s+/g, ' ').trim();

/** A line for each row: its phrase, then each term and code, with a tab after each. */
export function searchKeys(rows: readonly BankRow[]): string {
  const wordsOf = ({ phrase, labels }: BankRow) => [
    phrase,
    ...labels.flatMap(({ term, icd10 }) => (icd10 ? [term, icd10] : [term])),
  ];
  return rows.map((row) => `${wordsOf(row).map(searchKey).join('\t')}\t`).join('\n');
}
