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
  /** The project has confirmed it for the same words. */
  confirmed?: boolean;
}

/** The words to normalize. For a span with a `correction`, `text` is the correction. */
export interface Query {
  text: string;
  /** The anatomical span that the finding belongs to. Without it, a site is sought in `before`. */
  site?: string;
  /** The sentence up to the span. */
  before?: string;
}

/** How many candidates a query gets unless it says. */
export const USUAL_TOP = 5;
/** How many queries one request may hold. */
export const MOST_QUERIES = 200;

/** One confirmation of a concept for some words. */
export interface Decision {
  concept: Omit<Concept, 'by'>;
  /** Empty if the sentence named none. */
  site: string;
}

/** A dictionary phrase found in a text, in code points. */
export interface DictionaryMatch extends Extent {
  phrase: string;
  bank: string;
  /** Missing where the dictionary knows the phrase but gives it no standard name. */
  term?: string;
  icd10?: string;
}

/** What the banks say of an extent: the phrase that it is, and the longest phrase that holds it and more. */
export interface Lookup {
  exact?: DictionaryMatch;
  around?: DictionaryMatch;
}
