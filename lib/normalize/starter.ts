import { parse } from 'csv-parse/sync';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '@/lib/package-root';
import { readCode, type Bank, type BankRow, type Label, type TermNote } from './bank';
import { readLabelList } from './label-list';

export const STARTER_BANK_NAME = 'Starter (model-written)';

export interface StarterOptions {
  /** With `hard`, a phrase keeps only the term that it was written for. */
  labels?: 'soft' | 'hard';
  folder?: string;
}

type Fields = Partial<Record<string, string>>;

/**
 * The bank that ships: a row for each term, clinical variant and English name, then one for each patient phrase.
 * Only the patient phrases have a `persona`.
 */
export function loadStarterBank({ labels = 'soft', folder }: StarterOptions = {}): Bank {
  const path = (file: string) => join(folder ?? packagePath('guidelines/lung-2020/bank'), file);
  const read = (file: string) =>
    parse<Fields>(readFileSync(path(file)), { delimiter: '\t', columns: true, quote: false, relaxColumnCount: true });

  const rows: BankRow[] = [];
  const notes = new Map<string, TermNote>();
  const codes = new Map<string, string | undefined>();
  const label = (term: string, score = 1): Label => ({ term, icd10: codes.get(term), score });
  for (const { term = '', icd10 = '', english, variants = '', ...note } of [
    ...read('terms.tsv'),
    ...read('other-terms.tsv'),
  ]) {
    codes.set(term, readCode(icd10));
    const { explanation_ja: ja, explanation_en: en } = note;
    notes.set(term, { english, explanation: ja && en ? { ja, en } : undefined });
    for (const phrase of new Set([term, ...variants.split('|'), english])) {
      if (phrase) rows.push({ phrase, labels: [label(term)] });
    }
  }

  const listed = labels === 'soft' && existsSync(path('soft-labels.tsv')) ? read('soft-labels.tsv') : [];
  const soft = new Map(listed.map((row) => [row.phrase, readLabelList(row.labels ?? '')]));
  for (const { term = '', phrase = '', persona } of read('phrases.tsv')) {
    const written = label(term);
    const found = soft.get(phrase)?.map((near) => label(near.term, near.score));
    rows.push(found ? { phrase, persona, labels: found, writtenFor: written } : { phrase, persona, labels: [written] });
  }
  return { name: STARTER_BANK_NAME, rows, notes, starter: true };
}
