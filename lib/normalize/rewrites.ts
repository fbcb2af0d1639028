import type { GramIndex } from './grams';
import type { Entry, Lexicon, Term } from './lexicon';

const LONGEST_PIECE = 14;
const LONGEST_REWRITTEN = 40;
const MOST_CHOICES = 30;
const MOST_ROWS = 30_000;
/** How many stems an addition to either end is taken to have been possible for. */
const ENDS_SEEN = 2000;
/** Stand for the two ends of a stem, so that a rewrite can add to either. */
const [START, END] = ['^', '$'];

/** How many units two texts share at their start, or at their `end`. */
export function commonLength(a: string, b: string, end: boolean): number {
  let length = 0;
  const most = Math.min(a.length, b.length);
  while (length < most && (end ? a.at(-1 - length) === b.at(-1 - length) : a[length] === b[length])) length++;
  return length;
}

/** The pieces by which the phrases of one term differ, such as `CMV` for `サイトメガロウイルス`, to be tried on other words. */
export class Rewrites {
  readonly #rules = new Map<string, [to: string, chance: number][]>();
  readonly #names = new Map<string, Entry>();

  constructor(
    private readonly lexicon: Lexicon,
    index: GramIndex,
    entries: readonly Entry[],
  ) {
    for (const { own } of lexicon.terms.values()) if (!this.#names.has(own.stem)) this.#names.set(own.stem, own);
    const counts = new Map<string, Map<string, number>>();
    const note = (a: string, b: string, weight: number) => {
      const head = commonLength(a, b, false);
      const tail = commonLength(a.slice(head), b.slice(head), true);
      let from = a.slice(head, a.length - tail);
      const to = b.slice(head, b.length - tail);
      if (!from && to && !head !== !tail) from = head ? END : START;
      if (!from || from.length > LONGEST_PIECE) return;
      let choices = counts.get(from);
      if (!choices) counts.set(from, (choices = new Map<string, number>()));
      choices.set(to, (choices.get(to) ?? 0) + weight);
    };
    const stride = Math.ceil(entries.length / MOST_ROWS);
    const last = new Map<Term, Entry>();
    for (let at = 0; at < entries.length; at += stride) {
      const entry = entries[at]!;
      const { term, share } = entry.labels[0]!;
      note(entry.stem, term.own.stem, share);
      note(term.own.stem, entry.stem, share * 0.5);
      const other = last.get(term);
      if (other) {
        note(entry.stem, other.stem, share * 0.5);
        note(other.stem, entry.stem, share * 0.5);
      }
      last.set(term, entry);
    }
    for (const [from, choices] of counts) {
      const seen = from === START || from === END ? ENDS_SEEN : index.entriesNear(from).length;
      const best = [...choices].sort((a, b) => b[1] - a[1]).slice(0, MOST_CHOICES);
      this.#rules.set(
        from,
        best.map(([to, count]) => [to, Math.min(1, count / (Math.max(count, seen ** 0.7) + 1))]),
      );
    }
  }

  /** The entries that one rewrite makes of `stem`, each with how usual that rewrite is, from 0 to 1. */
  reached(stem: string): Map<Entry, number> {
    const found = new Map<Entry, number>();
    if (stem.length > LONGEST_REWRITTEN) return found;
    const apply = (before: string, piece: string, after: string) => {
      for (const [to, chance] of this.#rules.get(piece) ?? []) {
        const words = before + to + after;
        for (const entry of [this.#names.get(words), this.lexicon.keyed(words)]) {
          if (entry && chance > (found.get(entry) ?? 0)) found.set(entry, chance);
        }
      }
    };
    apply('', START, stem);
    apply(stem, END, '');
    for (let from = 0; from < stem.length; from++) {
      for (let to = from + 1; to <= Math.min(stem.length, from + LONGEST_PIECE); to++) {
        if (to - from < stem.length) apply(stem.slice(0, from), stem.slice(from, to), stem.slice(to));
      }
    }
    return found;
  }
}
