import { termKey } from '@/lib/core/fold';
import type { BankRow, StreamedBank, TermNote } from './bank';
import { sitesIn, type Site } from './sites';
import { formsOf } from './stem';

/** A standard term, merged over all banks. */
export interface Term {
  name: string;
  icd10?: string;
  /** The codes that rows give it, while the banks are being read. */
  codeVotes?: Map<string, number>;
  note?: TermNote;
  /** The sites in its name, once they have been asked for. */
  sites?: Site[];
  /** The entry whose phrase is the term's own name. */
  own: Entry;
  /** The ids of the other entries for which it is a main label. */
  variants: number[];
  /** The labels of every entry that means this term alone. */
  alone: readonly Share[];
  /** No bank but the starter has it. */
  starterOnly: boolean;
}

interface Share {
  term: Term;
  share: number;
}

interface Origin {
  name: string;
  starter: boolean;
  /** How many rows the bank has. */
  size: number;
}

/** One row of one bank. */
export interface Entry {
  /** Its place in `Lexicon.entries`. */
  id: number;
  /** Its row in its bank, from 0. */
  row: number;
  phrase: string;
  stem: string;
  bank: Origin;
  /** Best first. The shares add up to 1. */
  labels: readonly Share[];
  /** False for an abbreviation of ours, and for a term's name that no row has as its phrase. */
  listed: boolean;
  /** The next entry with the same folded phrase. */
  twin?: Entry;
}

/** How far down its bank an entry stands, from 0 to 1. Many put their commonest and best-checked rows first. */
export const placeOf = ({ row, bank }: Entry): number => row / bank.size;

export const sitesOf = (term: Term): Site[] => (term.sites ??= sitesIn(term.name));

/** A label with a smaller share does not make its phrase a variant of the term. */
const MAIN_SHARE = 0.3;
/** Longer phrases are matched whole, and not sought inside a text. */
const LONGEST_SOUGHT = 31;
const NO_LABELS: Entry['labels'] = [];

/** The hard label counts more than all the soft ones. Soft scores are squared, since a lone 0.1 is mostly a chance neighbour. */
function weighLabels({ labels, writtenFor }: BankRow) {
  const total = labels.reduce((sum, { score }) => sum + score ** 2, 0);
  const soft = labels.map((label) => ({ label, share: label.score ** 2 / total }));
  if (!writtenFor) return soft;
  return [{ label: writtenFor, share: 0.7 }, ...soft.map(({ label, share }) => ({ label, share: share * 0.3 }))];
}

/** Every field is set from the start, so that all terms have one shape. */
function newTerm(name: string, own: Entry): Term {
  const unknown = { icd10: undefined, codeVotes: undefined, note: undefined, sites: undefined };
  const term: Term = { name, own, variants: [], alone: NO_LABELS, starterOnly: own.bank.starter, ...unknown };
  term.alone = [{ term, share: 1 }];
  return term;
}

/** The abbreviation that an English name of three or more words would have. */
function initialsOf(words: string): string | undefined {
  if (!/^[a-z]+(?:[ -][a-z]+){2,6}$/.test(words)) return undefined;
  const initials = words.replace(/ (?:of|the|with|and|in)\b/g, '').replace(/\B[a-z]|[ -]/g, '');
  return initials.length >= 3 ? initials : undefined;
}

/** The phrases and terms of some banks, with exact lookup. */
export class Lexicon {
  readonly entries: Entry[] = [];
  readonly terms = new Map<string, Term>();
  readonly #byKey = new Map<string, Entry>();
  /** For the first two units of a key, a bit for each length that such keys have. */
  readonly #lengths = new Map<number, number>();

  constructor(banks: readonly StreamedBank[]) {
    // The first bank to name a term spells it, so the starter goes last.
    for (const bank of banks.toSorted((a, b) => Number(!!a.starter) - Number(!!b.starter))) {
      this.#read(bank);
    }
    for (const term of this.terms.values()) {
      if (term.codeVotes) term.icd10 = [...term.codeVotes].sort((a, b) => b[1] - a[1])[0]![0];
      term.codeVotes = undefined;
    }
    for (const entry of this.entries) {
      for (const { term, share } of entry.labels)
        if (share >= MAIN_SHARE && term.own !== entry) term.variants.push(entry.id);
    }
  }

  #read({ name, starter = false, notes, rows }: StreamedBank): void {
    const bank = { name, starter, size: 0 };
    const spellings = new Map<string, Term>();
    const named: Term[] = [];
    const termOf = (spelling: string, entry: Entry) => {
      let term = this.terms.get(termKey(spelling));
      if (!term) {
        this.terms.set(termKey(spelling), (term = newTerm(spelling, entry)));
        named.push(term);
      }
      term.note ??= notes?.get(spelling);
      spellings.set(spelling, term);
      return term;
    };

    for (const row of rows) {
      const entry = this.#add(row.phrase, bank, bank.size++);
      const labels: Share[] = [];
      for (const { label, share } of weighLabels(row)) {
        const term = spellings.get(label.term) ?? termOf(label.term, entry);
        if (label.icd10 && !(starter && term.codeVotes)) voteForCode(term, label.icd10, row);
        const again = labels.find((other) => other.term === term);
        if (again) again.share += share;
        else labels.push({ term, share });
      }
      // A chosen bank may know the starter's name only as a phrase, for a standard name of its own.
      const renamed =
        labels[0]?.term.starterOnly && this.exact(labels[0].term.name).find((other) => !other.bank.starter)?.labels[0];
      if (renamed && !labels.some(({ term }) => term === renamed.term)) {
        labels.push({ term: renamed.term, share: (labels[0]!.share /= 2) });
      }
      // A copy has no spare capacity, which counts over a million rows.
      entry.labels = labels.length === 1 ? labels[0]!.term.alone : labels.toSorted((a, b) => b.share - a.share);
      const initials = initialsOf(entry.stem);
      if (initials) this.entries.push({ ...entry, id: this.entries.length, stem: initials, listed: false });
    }
    for (const term of named) {
      term.own =
        this.exact(term.name).find(({ labels }) => labels === term.alone) ??
        Object.assign(this.#add(term.name, bank, bank.size), { labels: term.alone, listed: false });
    }
  }

  #add(phrase: string, bank: Origin, row: number): Entry {
    const { key, stem } = formsOf(phrase);
    const id = this.entries.length;
    const entry: Entry = { id, row, phrase, stem, bank, labels: NO_LABELS, listed: true, twin: this.#byKey.get(key) };
    this.entries.push(entry);
    this.#byKey.set(key, entry);
    if (key.length > 1 && key.length <= LONGEST_SOUGHT) {
      const start = pairAt(key, 0);
      this.#lengths.set(start, (this.#lengths.get(start) ?? 0) | (1 << key.length));
    }
    return entry;
  }

  /** The entries whose phrase is `text`, width, case and kana aside. */
  exact(text: string): Entry[] {
    const found: Entry[] = [];
    for (let entry = this.#byKey.get(termKey(text)); entry; entry = entry.twin) found.unshift(entry);
    return found;
  }

  /** One of the entries whose folded phrase is `key`. */
  keyed(key: string): Entry | undefined {
    return this.#byKey.get(key);
  }

  /** Every stretch of two or more units of `folded` that is a phrase, by start and then by length. */
  *scan(folded: string): Generator<{ from: number; to: number; entry: Entry }> {
    for (let from = 0; from + 1 < folded.length; from++) {
      const lengths = this.#lengths.get(pairAt(folded, from));
      if (!lengths) continue;
      for (let length = 2; length <= Math.min(LONGEST_SOUGHT, folded.length - from); length++) {
        let entry = lengths & (1 << length) ? this.#byKey.get(folded.slice(from, from + length)) : undefined;
        for (; entry; entry = entry.twin) yield { from, to: from + length, entry };
      }
    }
  }
}

/** Two UTF-16 units as one small integer. */
const pairAt = (text: string, at: number): number => (text.charCodeAt(at) << 16) | text.charCodeAt(at + 1);

/** Dictionaries give one term several codes. Its own row's code wins, or else the commonest. */
function voteForCode(term: Term, code: string, row: BankRow): void {
  const own = row.phrase === term.name;
  const votes = (term.codeVotes ??= new Map<string, number>());
  votes.set(code, (votes.get(code) ?? 0) + (own ? 1e6 : 1 / row.labels.length ** 2));
}
