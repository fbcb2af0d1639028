import type { Entry } from './lexicon';
import { soundOf } from './sound';

const SINGLE = 1;
const EDGE = 2;
/** A gram's code is two UTF-16 units. Words are hashed into the codes that would start with a control character. */
const [FIRST_WORD, LAST_WORD] = [3 << 16, (32 << 16) - 1];

function wordCode(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x9e3779b1) >>> 1;
  return FIRST_WORD + (hash % (LAST_WORD - FIRST_WORD));
}

const isWord = (code: number) => code >= FIRST_WORD && code <= LAST_WORD;
const isLetter = (unit: number) => unit >= 0x61 && unit <= 0x7a;
const isKana = (unit: number) => unit >= 0x30a1 && unit <= 0x30fc;

/**
 * Calls `visit` with each character of `stem`, and each pair of neighbours, the two edges included. A word of letters
 * counts whole in place of its letters, and a long word of letters or kana counts by its sound too.
 */
function eachGram(stem: string, visit: (code: number) => void): void {
  let last = EDGE;
  for (let at = 0; at < stem.length; at++) {
    const unit = stem.charCodeAt(at);
    if (!isLetter(unit)) visit((SINGLE << 16) | unit);
    visit((last << 16) | unit);
    last = unit;
  }
  visit((last << 16) | EDGE);
  for (let from = 0, to = 1; from < stem.length; from = to++) {
    const same = isLetter(stem.charCodeAt(from)) ? isLetter : isKana(stem.charCodeAt(from)) ? isKana : undefined;
    while (same?.(stem.charCodeAt(to))) to++;
    if (same === isLetter) visit(wordCode(stem.slice(from, to)));
    const sound = to - from >= (same === isLetter ? 5 : 3) ? soundOf(stem.slice(from, to)) : '';
    if (sound.length >= 3) visit(wordCode(sound.toUpperCase()));
  }
}

const isIdeograph = (unit: number) => unit >= 0x3400 && unit <= 0xdfff;

/** Entries by their character grams and the reverse, in flat arrays, since there may be a million entries. */
export class GramIndex {
  readonly #ids = new Map<number, number>();
  readonly #codes: number[] = [];
  readonly #grams: Int32Array;
  readonly #gramStarts: Int32Array;
  readonly #entries: Int32Array;
  readonly #entryStarts: Int32Array;

  constructor(entries: readonly Entry[]) {
    const grams = new Int32Array(entries.reduce((sum, { stem }) => sum + stem.length * 2 + (stem.length >> 1) + 1, 0));
    const starts = new Int32Array(entries.length + 1);
    // Most codes are common ones. A table that fits the processor's cache finds them far sooner than the map does.
    const seen = new Int32Array(2 << 16).fill(-1);
    const lastAt: number[] = [];
    let size = 0;
    let start = 0;
    const visit = (code: number) => {
      const slot = 2 * (Math.imul(code, 0x9e3779b1) >>> 16);
      if (seen[slot] !== code) {
        seen[slot] = code;
        seen[slot + 1] = this.#idOf(code);
        if (lastAt.length < this.size) lastAt.push(-1);
      }
      const gram = seen[slot + 1]!;
      if (lastAt[gram]! >= start) return;
      lastAt[gram] = size;
      grams[size++] = gram;
    };
    for (let id = 0; id < entries.length; id++) {
      eachGram(entries[id]!.stem, visit);
      starts[id + 1] = start = size;
    }
    this.#grams = grams;
    this.#gramStarts = starts;

    const entryStarts = new Int32Array(this.size + 1);
    for (let at = 0; at < size; at++) entryStarts[grams[at]! + 1]!++;
    for (let gram = 0; gram < this.size; gram++) entryStarts[gram + 1]! += entryStarts[gram]!;
    const next = entryStarts.slice();
    const holders = new Int32Array(size);
    for (let id = 0; id < entries.length; id++) {
      for (let at = starts[id]!; at < starts[id + 1]!; at++) holders[next[grams[at]!]!++] = id;
    }
    this.#entries = holders;
    this.#entryStarts = entryStarts;
  }

  #idOf(code: number): number {
    let gram = this.#ids.get(code);
    if (gram === undefined) this.#ids.set(code, (gram = this.#codes.push(code) - 1));
    return gram;
  }

  /** How many different grams there are. They are numbered from 0. */
  get size(): number {
    return this.#codes.length;
  }

  gramsOf(entry: Entry): Int32Array {
    return this.#grams.subarray(this.#gramStarts[entry.id], this.#gramStarts[entry.id + 1]);
  }

  /** The sum of `weights` over the grams of the entry numbered `id`. */
  weigh(id: number, weights: Float32Array): number {
    let sum = 0;
    for (let at = this.#gramStarts[id]!; at < this.#gramStarts[id + 1]!; at++) sum += weights[this.#grams[at]!]!;
    return sum;
  }

  /** Adds 1 to `counts` for each gram of the entry numbered `id`. */
  count(id: number, counts: Uint8Array): void {
    for (let at = this.#gramStarts[id]!; at < this.#gramStarts[id + 1]!; at++) counts[this.#grams[at]!]!++;
  }

  /** The ids of the entries that hold a gram, ascending. */
  entriesWith(gram: number): Int32Array {
    return this.#entries.subarray(this.#entryStarts[gram], this.#entryStarts[gram + 1]);
  }

  /** The ids of the entries that may hold `words`, a part of a stem: those with its rarest gram. */
  entriesNear(words: string): Int32Array {
    let fewest: Int32Array | undefined;
    for (let at = Math.min(1, words.length - 1); at >= 0 && at < words.length; at++) {
      const gram = this.#ids.get(((at === 0 ? SINGLE : words.charCodeAt(at - 1)) << 16) | words.charCodeAt(at));
      if (gram === undefined) return new Int32Array();
      const found = this.entriesWith(gram);
      if (!fewest || found.length < fewest.length) fewest = found;
    }
    return fewest ?? new Int32Array();
  }

  /** The grams of a stem that some entry holds, and how many others it has. */
  read(stem: string): { grams: number[]; unknown: number } {
    const codes = new Set<number>();
    eachGram(stem, (code) => codes.add(code));
    const grams = [...codes].map((code) => this.#ids.get(code)).filter((gram) => gram !== undefined);
    return { grams, unknown: codes.size - grams.length };
  }

  /** The gram that every entry holds that ends as `stem` does, if any does. */
  endingOf(stem: string): number | undefined {
    return this.#ids.get((stem.charCodeAt(stem.length - 1) << 16) | EDGE);
  }

  /** Whether it is a character or a word, and not a pair. */
  isSingle(gram: number): boolean {
    return this.#codes[gram]! >>> 16 === SINGLE || isWord(this.#codes[gram]!);
  }

  /** How much a gram says by its script alone: a kanji is a word, and a kana or letter only a sound. */
  substance(gram: number): number {
    const [first, second] = [this.#codes[gram]! >>> 16, this.#codes[gram]! & 0xffff];
    if (isWord(this.#codes[gram]!)) return 1.2;
    if (isLetter(first) || isLetter(second)) return 0.3;
    if (first === SINGLE) return isIdeograph(second) ? 1 : 0.3;
    if (first === EDGE || second === EDGE) return 0.5;
    return isIdeograph(first) && isIdeograph(second) ? 0.8 : 0.65;
  }
}
