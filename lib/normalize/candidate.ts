import type { Concept } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import type { TermNote } from './bank';

/** A suggested concept. It is computed, never stored, and never stands for a person's decision. */
export interface Candidate extends TermNote {
  term: string;
  icd10?: string;
  /** From 0 to 1. */
  score: number;
  /** The name of the bank that holds `phrase`. */
  bank: string;
  /** The bank's phrase that matched. */
  phrase: string;
  /** The words can mean this term or another about as well. */
  ambiguous: boolean;
  /** Which finding it answers, where the span lists several: `下痢` of `下痢・食欲不振`. */
  part?: string;
  /** How often the project has confirmed it for the same words. */
  confirmed?: number;
}

/** The words to normalize. For a span with a `correction`, `text` is the correction. */
export interface Query {
  text: string;
  /** The anatomical span that the finding belongs to. Without it, a site is sought in `before`. */
  site?: string;
  /** The sentence up to the span. */
  before?: string;
}

/** A concept that a project confirmed for some words, `count` times, beside `site`. */
export interface Decision {
  concept: Omit<Concept, 'by'>;
  count: number;
  site?: string;
}

/** A dictionary phrase found in a text, in code points. */
export interface DictionaryMatch extends Extent {
  phrase: string;
  bank: string;
  /** Missing where the dictionary knows the phrase but gives it no standard name. */
  term?: string;
  icd10?: string;
}
