import type { Localized } from '@/lib/i18n/locale';

/** A standard term that a phrase may mean. `score` is in (0, 1]; a hard label has 1. */
export interface Label {
  term: string;
  /** With its dot: `R50.9`. */
  icd10?: string;
  score: number;
}

/** A phrase with its soft labels, best first. With none, it is a known finding that has no standard name. */
export interface BankRow {
  phrase: string;
  labels: Label[];
  persona?: string;
  /** The hard label, where the bank knows it as well as the soft ones. */
  writtenFor?: Label;
}

/** What helps a reader without medical training to judge a term. */
export interface TermNote {
  english?: string;
  explanation?: Localized;
}

/** Confirmed concepts and exports hold it, so it is the same in every language. */
export const STARTER_BANK_NAME = 'Starter (model-written)';

export interface Bank {
  /** Shown beside each candidate, and copied into a confirmed concept. */
  name: string;
  rows: BankRow[];
  /** By term. */
  notes?: Map<string, TermNote>;
  /** The starter bank, which gives way where a bank that an admin chose names a finding differently. */
  starter?: boolean;
}

/** A bank whose rows may be read only once, so that a large one is never all in memory. */
export type StreamedBank = Omit<Bank, 'rows'> & { rows: Iterable<BankRow> };

/** An ICD-10 code as we write it, from any width or case, with or without its dot. Anything else, `-1` too, is none. */
export function readCode(cell: string): string | undefined {
  const found = /^([A-Z]\d\d)\.?(\d{0,2})[-*†A-Z]?$/.exec(cell.normalize('NFKC').trim().toUpperCase());
  return found ? found[1] + (found[2] ? `.${found[2]}` : '') : undefined;
}

/** Whether `code` lies under a prefix such as `R`, `r5` or `R509`. */
export function codeStartsWith(code: string | undefined, prefix: string): boolean {
  return !!code?.replace('.', '').startsWith(prefix.normalize('NFKC').trim().toUpperCase().replace('.', ''));
}
