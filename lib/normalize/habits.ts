import type { GramIndex } from './grams';
import type { Entry } from './lexicon';

/** More rows than this teach little more. */
const MOST_ROWS = 60_000;

/**
 * How the loaded banks turn phrases into standard names, counted gram by gram: that they drop `左` and `傾向`, keep
 * `肝`, add `症`, and write `腫大` for `腫脹`. This is what looks past modifiers and sites.
 */
export class Habits {
  readonly #kept: Float32Array;
  readonly #dropped: Float32Array;
  /** Dropped from a phrase that holds the whole name besides. */
  readonly #spare: Float32Array;
  readonly #added: Float32Array;
  /** For an added character, how often each dropped one went with it. */
  readonly #swaps = new Map<number, Map<number, number>>();

  constructor(index: GramIndex, entries: readonly Entry[]) {
    const counter = () => new Float32Array(index.size);
    [this.#kept, this.#dropped, this.#spare, this.#added] = [counter(), counter(), counter(), counter()];
    const stride = Math.ceil(entries.length / MOST_ROWS);
    for (let at = 0; at < entries.length; at += stride) {
      const entry = entries[at]!;
      const { term, share } = entry.labels[0]!;
      const [phrase, name] = [index.gramsOf(entry), index.gramsOf(term.own)];
      const whole = entry.stem.includes(term.own.stem);
      const gone: number[] = [];
      for (const gram of phrase) {
        if (name.includes(gram)) this.#kept[gram]! += share;
        else {
          this.#dropped[gram]! += share;
          if (whole) this.#spare[gram]! += share;
          if (index.isSingle(gram)) gone.push(gram);
        }
      }
      for (const gram of name) {
        if (phrase.includes(gram)) continue;
        this.#added[gram]! += share;
        if (!index.isSingle(gram)) continue;
        let swaps = this.#swaps.get(gram);
        if (!swaps) this.#swaps.set(gram, (swaps = new Map<number, number>()));
        for (const other of gone) swaps.set(other, (swaps.get(other) ?? 0) + share);
      }
    }
  }

  /** The chance that a gram of a phrase is missing from its name. */
  dropping(gram: number): number {
    return (this.#dropped[gram]! + 0.6) / (this.#dropped[gram]! + this.#kept[gram]! + 2);
  }

  /** The chance that a gram of a name is missing from its phrase. */
  adding(gram: number): number {
    return (this.#added[gram]! + 0.4) / (this.#added[gram]! + this.#kept[gram]! + 2);
  }

  /** The best chance that a name has the character `added` where its phrase had one of `dropped`. */
  swapping(dropped: readonly number[], added: number): number {
    const swaps = this.#swaps.get(added);
    let most = 0;
    if (swaps) for (const gram of dropped) most = Math.max(most, (swaps.get(gram) ?? 0) / (this.#dropped[gram]! + 2));
    return most;
  }

  /** From 1 for a gram that bears on the term, down to 0 for a mere modifier. */
  relevance(gram: number): number {
    const spare = this.#spare[gram]!;
    return 1 - spare / (spare + this.#kept[gram]! + (this.#dropped[gram]! - spare) * 0.3 + 1);
  }
}
