/** An offset in code points: the unit of every span, file and request. */
export type Point = number & { readonly unit?: 'code point' };
/** An offset in UTF-16 units: the unit of JavaScript strings and CodeMirror. */
export type Unit = number & { readonly unit?: 'UTF-16' };

/** `end` is exclusive. */
export interface Extent {
  start: Point;
  end: Point;
}

/** How many items at the start of `sorted` pass `test`, given that those that pass come first. */
export function countLeading<T>(sorted: ArrayLike<T>, test: (item: T, index: number) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(sorted[middle]!, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Intl.Segmenter takes quadratic time on Node 20, so it only ever sees this many characters on each side. */
const SEGMENT_REACH = 48;
const segmenters: Partial<Record<'grapheme' | 'word', Intl.Segmenter>> = {};

/** A document's text, addressed by code point. The one home of offset conversion. */
export class Text {
  readonly length: Point;
  /** Where each surrogate pair starts. */
  readonly #pairs: Unit[] = [];

  constructor(readonly value: string) {
    for (const pair of value.matchAll(/[\ud800-\udbff][\udc00-\udfff]/g)) this.#pairs.push(pair.index);
    this.length = value.length - this.#pairs.length;
  }

  toUnit(point: Point): Unit {
    return point + countLeading(this.#pairs, (unit, index) => unit - index < point);
  }

  toPoint(unit: Unit): Point {
    return unit - countLeading(this.#pairs, (pair) => pair < unit);
  }

  slice(start: Point, end: Point = this.length): string {
    return this.value.slice(this.toUnit(Math.max(0, start)), this.toUnit(end));
  }

  of(extent: Extent): string {
    return this.slice(extent.start, extent.end);
  }

  /** The grapheme or word that holds the character at `point`; at the end of the text, an empty extent. */
  segmentAt(point: Point, granularity: 'grapheme' | 'word'): Extent {
    const from = Math.max(0, point - SEGMENT_REACH);
    const base = this.toUnit(from);
    const segmenter = (segmenters[granularity] ??= new Intl.Segmenter('ja', { granularity }));
    const found = segmenter.segment(this.slice(from, point + SEGMENT_REACH)).containing(this.toUnit(point) - base);
    if (!found) return { start: this.length, end: this.length };
    return { start: this.toPoint(base + found.index), end: this.toPoint(base + found.index + found.segment.length) };
  }

  /** The smallest extent of whole graphemes that holds `extent`. */
  snap({ start, end }: Extent): Extent {
    const first = this.segmentAt(start, 'grapheme').start;
    return { start: first, end: end > start ? this.segmentAt(end - 1, 'grapheme').end : first };
  }

  /** `extent` without white space at its edges. It may come back empty. */
  trim(extent: Extent): Extent {
    const words = this.of(extent);
    const start = extent.start + words.length - words.trimStart().length;
    return { start, end: Math.max(start, extent.end - (words.length - words.trimEnd().length)) };
  }
}

export const isJapanese = (text: string): boolean => /[ぁ-ゖァ-ヶ一-鿿]/.test(text);
