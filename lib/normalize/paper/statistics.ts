import type { BankRow, Label } from '../bank';
import { entropy, mean } from './measures';
import { hardLabelOf } from './soft-labels';

export interface Spread {
  mean: number;
  deviation: number;
  /** The least value, the three quartiles and the greatest. */
  quartiles: number[];
}

export interface TermCount {
  term: string;
  icd10?: string;
  /** The phrases whose hard label it is, and those that have it among their labels. */
  hard: number;
  soft: number;
}

export interface MapPoint {
  phrase: string;
  term: string;
  labels: Label[];
}

/** What the paper reports of JPPB, for any bank. */
export interface BankStatistics {
  rows: number;
  terms: number;
  variants: { hard: Spread; soft: Spread };
  mostVariants: TermCount[];
  /** Over the phrases with soft labels. Missing where the bank has none. */
  entropy?: Spread & { phrases: number; histogram: number[] };
  mostAmbiguous: (BankRow & { entropy: number })[];
  /** Three-character ICD-10 categories, with how many terms and distinct codes each has. */
  categories: { category: string; terms: number; codes: number }[];
  uncoded: number;
  personas: { persona: string; phrases: number; length: Spread; polite: number }[];
  /** A sample for the 2-D map: some phrases of each of the terms with the most variants. */
  map: MapPoint[];
}

const UNASSIGNED = [8, 24, 28, 37, 38, 66, 67, 88, 97];
/** The three-character categories of ICD-10 chapter R. */
export const SYMPTOM_CATEGORIES = [...Array(100).keys()]
  .filter((number) => !UNASSIGNED.includes(number))
  .map((number) => `R${String(number).padStart(2, '0')}`);

export const ENTROPY_STEP = 0.25;
const ENTROPY_BINS = 10;
const LISTED = 10;
const MAP_TERMS = 50;
const MAP_PHRASES = 10;
const MOST_PERSONAS = 20;
const POLITE = /(です|でした|ます|ました|ません|ましょう|ください)(か|ね|よ|が|けど|わ)*[。．.!！?？…\s]*$/;

function spread(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const average = mean(values);
  const quantile = (share: number) => {
    const at = (sorted.length - 1) * share;
    return (sorted[Math.floor(at)] ?? 0) * (1 - (at % 1)) + (sorted[Math.ceil(at)] ?? 0) * (at % 1);
  };
  return {
    mean: average,
    deviation: Math.sqrt(mean(values.map((value) => (value - average) ** 2))),
    quartiles: [0, 0.25, 0.5, 0.75, 1].map(quantile),
  };
}

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key) (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  }
  return groups;
}

function countTerms(rows: readonly BankRow[]): TermCount[] {
  const counts = new Map<string, TermCount>();
  const countOf = ({ term, icd10 }: Label) => {
    const count = counts.get(term) ?? counts.set(term, { term, hard: 0, soft: 0 }).get(term)!;
    count.icd10 ??= icd10;
    return count;
  };
  for (const row of rows) {
    for (const label of row.labels) countOf(label).soft++;
    const hard = hardLabelOf(row);
    if (hard) countOf(hard).hard++;
  }
  return [...counts.values()].sort((a, b) => b.soft - a.soft);
}

export function bankStatistics(rows: readonly BankRow[]): BankStatistics {
  const terms = countTerms(rows);
  // In a bank that mixes clinical names with soft-labelled phrases, the names would drown the phrases' figures.
  const marked = rows.filter((row) => row.writtenFor);
  const phrases = marked.length > 0 ? marked : rows.filter(({ labels }) => labels.length > 0);
  const entropies = phrases.map(({ labels }) => entropy(labels));
  const ambiguous = [...phrases.keys()]
    .filter((at) => entropies[at]! > 0)
    .sort((a, b) => entropies[b]! - entropies[a]!);
  const histogram = new Array<number>(ENTROPY_BINS).fill(0);
  for (const value of entropies) histogram[Math.min(ENTROPY_BINS - 1, Math.floor(value / ENTROPY_STEP))]!++;
  const byTerm = groupBy(phrases, (row) => hardLabelOf(row)?.term);

  return {
    rows: rows.length,
    terms: terms.length,
    variants: { hard: spread(terms.map(({ hard }) => hard)), soft: spread(terms.map(({ soft }) => soft)) },
    mostVariants: terms.slice(0, LISTED),
    entropy: ambiguous.length > 0 ? { ...spread(entropies), phrases: phrases.length, histogram } : undefined,
    mostAmbiguous: ambiguous.slice(0, LISTED).map((at) => ({ ...phrases[at]!, entropy: entropies[at]! })),
    categories: [...groupBy(terms, ({ icd10 }) => icd10?.slice(0, 3))]
      .map(([category, found]) => ({
        category,
        terms: found.length,
        codes: new Set(found.map(({ icd10 }) => icd10)).size,
      }))
      .sort((a, b) => (a.category < b.category ? -1 : 1)),
    uncoded: terms.filter(({ icd10 }) => !icd10).length,
    personas: [...groupBy(rows, ({ persona }) => persona)].slice(0, MOST_PERSONAS).map(([persona, said]) => ({
      persona,
      phrases: said.length,
      length: spread(said.map(({ phrase }) => [...phrase].length)),
      polite: mean(said.map(({ phrase }) => Number(POLITE.test(phrase.slice(-20))))),
    })),
    map: terms
      .filter(({ term }) => byTerm.has(term))
      .slice(0, MAP_TERMS)
      .flatMap(({ term }) =>
        byTerm
          .get(term)!
          .slice(0, MAP_PHRASES)
          .map(({ phrase, labels }) => ({ phrase, term, labels: labels.slice(0, LISTED) })),
      ),
  };
}
