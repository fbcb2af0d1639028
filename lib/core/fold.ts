import type { Extent, Point, Unit } from './text';

const toKatakana = (kana: string) => String.fromCharCode(kana.charCodeAt(0) + 0x60);

/** The form in which words are matched: one width, one case, and katakana for hiragana. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, toKatakana)
    .replaceAll('ς', 'σ');
}

/** The key under which occurrences of one term are grouped. Short enough for a database index. */
export function termKey(text: string): string {
  const key = fold(text).replace(/\s+/g, ' ').trim();
  return key.length > 200 ? [...key].slice(0, 200).join('') : key;
}

/** A folded copy of a text, with the way back to the original's offsets. */
export class FoldedText {
  readonly value: string;
  readonly #starts: Point[] = [];
  readonly #ends: Point[] = [];

  constructor(original: string) {
    const pieces: string[] = [];
    const known = new Map<string, string>();
    let point = 0;
    // A base character folds together with its marks, as ｶﾞ does.
    for (const [cluster] of original.matchAll(/[^][\p{M}ﾞﾟ]*/gu)) {
      let folded = known.get(cluster);
      if (folded === undefined) known.set(cluster, (folded = fold(cluster)));
      const end = point + (cluster.length === 1 ? 1 : [...cluster].length);
      for (let i = 0; i < folded.length; i++) {
        this.#starts.push(point);
        this.#ends.push(end);
      }
      pieces.push(folded);
      point = end;
    }
    this.value = pieces.join('');
  }

  /** The original extent of the non-empty `value.slice(from, to)`. */
  original(from: Unit, to: Unit): Extent {
    return { start: this.#starts[from]!, end: this.#ends[to - 1]! };
  }

  /** Every occurrence of `query`, left to right. */
  find(query: string): Extent[] {
    const wanted = fold(query);
    const found: Extent[] = [];
    if (!wanted) return found;
    for (let at = this.value.indexOf(wanted); at >= 0; at = this.value.indexOf(wanted, at + wanted.length)) {
      found.push(this.original(at, at + wanted.length));
    }
    return found;
  }
}
