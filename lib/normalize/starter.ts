import { readFileSync } from 'node:fs';
import { packagePath } from '@/lib/package-root';
import { readCode, STARTER_BANK_NAME, type Bank, type BankRow, type Label, type TermNote } from './bank';
import { readLabelList } from './label-list';

/** The files have no quoting, and splitting them takes a tenth of a CSV parser's time, which every command would pay. */
function read(file: string): Partial<Record<string, string>>[] {
  const lines = readFileSync(packagePath('guidelines/lung-2020/bank', file), 'utf8').split(/\r?\n/);
  const [names = [], ...rows] = lines.filter(Boolean).map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

/**
 * The bank that ships: a row for each term, clinical variant and English name, then one for each patient phrase.
 * Only the patient phrases have a `persona`. With `hard` labels, a phrase keeps only the term that it was written for.
 */
export function loadStarterBank({ labels = 'soft' }: { labels?: 'soft' | 'hard' } = {}): Bank {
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

  const listed = labels === 'soft' ? read('soft-labels.tsv') : [];
  const soft = new Map(listed.map((row) => [row.phrase, readLabelList(row.labels ?? '')]));
  for (const { term = '', phrase = '', persona } of read('phrases.tsv')) {
    const written = label(term);
    const found = soft.get(phrase)?.map((near) => label(near.term, near.score));
    rows.push(found ? { phrase, persona, labels: found, writtenFor: written } : { phrase, persona, labels: [written] });
  }
  return { name: STARTER_BANK_NAME, rows, notes, starter: true };
}
