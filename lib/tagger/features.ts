import { kindOf } from './gazetteer';
import { hashOf, mix } from './hash';
import type { IntMap } from './int-map';
import { LONGEST_SPAN, phrasesOf, type Line, type Segment } from './reading';

const TOKEN_FEATURES = 44;
const SPAN_FEATURES = 20;
/** How many more a foreign line has. */
const FOREIGN_TOKEN_FEATURES = 5;
const FOREIGN_SPAN_FEATURES = 7;

const BRACKETS: Record<string, number> = { '(': 1, '[': 1, '「': 1, '【': 1, ')': -1, ']': -1, '」': -1, '】': -1 };
/** What a token does to the shape of a phrase: nouns and their affixes all count as 0. */
const GRAMMAR =
  /^(?:助|動詞|形容詞|副詞|接続詞|連体詞|article|preposition|conjunction|auxiliary|clause|ed$|[^\p{L}\d])/u;

/** For each token, the label of the longest match over it, and that label with the token's place in the match. */
function cover(length: number, matches: readonly Segment[], mask = -1) {
  const labels = new Int32Array(length);
  const places = new Int32Array(length);
  const sizes = new Uint8Array(length);
  for (const { from, to, label } of matches) {
    for (let i = from; i < to; i++) {
      if (to - from <= sizes[i]!) continue;
      sizes[i] = to - from;
      labels[i] = label & mask;
      places[i] = mix(label & mask, Number(i === from) + 2 * Number(i === to - 1));
    }
  }
  return { labels, places };
}

const head = (word: string, size: number) => hashOf(word.slice(0, size));
const tail = (word: string, size: number) => hashOf(word.slice(-size));

/** The feature that every token has. */
export const TOKEN_BIAS = mix(1, 0);
/** The feature of a span that is exactly a match from the banks, or of a pattern. */
export const termFeature = (entry: number): number => mix(101, entry);
export const patternFeature = (kind: number): number => mix(102, kind);

/**
 * The hashed features of a line's tokens, and on request those of any run of them. A foreign line was tagged by other
 * hands than the project's. It has second copies of some features, which no other line has: they take up the habits of
 * its source, and leave to the shared ones what holds for both (feature augmentation, after Daumé, 2007).
 */
export class LineFeatures {
  readonly length: number;
  /** How many features a token has, and how many a span. */
  readonly perToken: number;
  readonly perSpan: number;
  /** `perToken` for each token. */
  readonly tokens: Int32Array;
  /** For each token, its kind in the lexicon or the patterns, or else its part of speech. */
  readonly #classes: Int32Array;
  /** For each end, the lengths, as bits, of the phrases ending there that a bank, a pattern or the memory knows. */
  readonly known: Int32Array;
  readonly #words: Int32Array;
  readonly #grammar: Int32Array;
  readonly #depths: Int32Array;
  /** For each extent that matches anything: its kind of word, bank entry, pattern and remembered tag. */
  readonly #matches = new Map<number, number[]>();

  constructor(
    readonly line: Line,
    memory: IntMap,
    readonly isForeign = false,
  ) {
    this.perToken = TOKEN_FEATURES + (isForeign ? FOREIGN_TOKEN_FEATURES : 0);
    this.perSpan = SPAN_FEATURES + (isForeign ? FOREIGN_SPAN_FEATURES : 0);
    const { tokens, affixes } = line;
    const length = (this.length = tokens.length);
    const remembered = phrasesOf(line, (hash) => memory.get(hash));
    this.known = new Int32Array(length + 1);
    [line.words, line.terms, line.patterns, remembered].forEach((matches, source) => {
      for (const { from, to, label } of matches) {
        if (!this.#matches.has(from * 1024 + to)) this.#matches.set(from * 1024 + to, [0, 0, 0, 0]);
        this.#matches.get(from * 1024 + to)![source] ||= label;
        if (source > 0 && to - from <= LONGEST_SPAN) this.known[to]! |= 1 << (to - from);
      }
    });
    const kinds = cover(length, line.words);
    const terms = cover(length, line.terms);
    const patterns = cover(length, line.patterns);
    const usual = cover(
      length,
      remembered.filter(({ label }) => label >> 8 > 0),
      0xff,
    );
    const speeches = Int32Array.from(tokens, ({ speech }) => hashOf(speech));
    const shapes = Int32Array.from(tokens, ({ shape }) => hashOf(shape));
    const words = (this.#words = Int32Array.from(tokens, ({ hash }) => hash));
    this.#grammar = Int32Array.from(tokens, ({ speech, hash }, i) =>
      GRAMMAR.test(speech) ? (/^(?:動詞|形容詞|副詞|助動詞|ed)/.test(speech) ? speeches[i]! : hash) : 0,
    );
    this.#depths = new Int32Array(length + 1);
    tokens.forEach(({ word }, i) => (this.#depths[i + 1] = this.#depths[i]! + (BRACKETS[word] ?? 0)));
    const classes = (this.#classes = Int32Array.from(
      tokens,
      (_, i) => patterns.labels[i] || kinds.labels[i] || this.#grammar[i] || speeches[i]!,
    ));

    const out = (this.tokens = new Int32Array(length * this.perToken));
    const at = (values: Int32Array, i: number) => (i < 0 || i >= length ? 1 : values[i]!);
    let slot = 0;
    let template = 0;
    const add = (value: number) => (out[slot++] = mix(++template, value));
    const addAny = (value: number) => (out[slot++] = (++template, value && mix(template, value)));
    tokens.forEach(({ word, lemma, start, end }, i) => {
      slot = i * this.perToken;
      template = 0;
      const isLatin = word.charCodeAt(0) < 0x250;
      const [before, after] = [tokens[i - 1], tokens[i + 1]];
      add(0);
      for (let d = -2; d <= 2; d++) add(at(words, i + d));
      for (let d = -2; d <= 2; d++) add(at(classes, i + d));
      for (let d = -1; d <= 1; d++) add(at(speeches, i + d));
      add(lemma);
      add(mix(at(words, i - 1), words[i]!));
      add(mix(words[i]!, at(words, i + 1)));
      add(mix(at(words, i + 1), at(words, i + 2)));
      add(mix(at(words, i - 2), at(words, i - 1)));
      add(mix(at(classes, i - 1), classes[i]!));
      add(mix(classes[i]!, at(classes, i + 1)));
      add(mix(at(classes, i - 1), words[i]!));
      add(mix(words[i]!, at(classes, i + 1)));
      add(mix(mix(at(classes, i - 1), classes[i]!), at(classes, i + 1)));
      add(mix(mix(classes[i]!, at(classes, i + 1)), at(classes, i + 2)));
      add(shapes[i]!);
      add(mix(mix(at(shapes, i - 1), shapes[i]!), at(shapes, i + 1)));
      add(head(word, isLatin ? 4 : 1));
      add(tail(word, isLatin ? 3 : 1));
      addAny(word.length > 2 ? tail(word, isLatin ? 5 : 2) : 0);
      addAny(word.length > 2 ? head(word, isLatin ? 6 : 2) : 0);
      addAny(!kinds.labels[i] && !isLatin ? mix(kindOf(head(word, 1)), kindOf(tail(word, 1))) : 0);
      addAny(before ? tail(before.word, isLatin ? 3 : 1) : 0);
      addAny(after ? (isLatin ? tail(after.word, 3) : head(after.word, 1)) : 0);
      add(Number(before?.end === start) + 2 * Number(after?.start === end) + 4 * Number(this.#depths[i]! > 0));
      addAny(kinds.places[i]!);
      addAny(patterns.places[i]!);
      add(terms.places[i]!);
      add(mix(terms.places[i]!, at(terms.places, i + 1)));
      add(usual.places[i]!);
      add(mix(at(usual.labels, i - 1), mix(usual.labels[i]!, at(usual.labels, i + 1))));
      add(affixes[i]!);
      add(mix(affixes[i]! & 15, (affixes[i + 1] ?? 0) & 15));
      if (!isForeign) return;
      add(words[i]!);
      add(classes[i]!);
      add(mix(at(classes, i - 1), classes[i]!));
      add(mix(classes[i]!, at(classes, i + 1)));
      add(mix(mix(at(classes, i - 1), classes[i]!), at(classes, i + 1)));
    });
  }

  /** Writes `perSpan` features of the tokens `from` to `to` into `out`, from `slot` on. */
  span(from: number, to: number, out: Int32Array, slot: number): void {
    const { length } = this;
    const classes = this.#classes;
    const words = this.#words;
    let phrase = 0;
    let outline = 0;
    let grammar = 0;
    for (let i = from; i < to; i++) {
      phrase = mix(phrase, words[i]!);
      if (i === from || classes[i] !== classes[i - 1]) outline = mix(outline, classes[i]!);
      if (this.#grammar[i]) grammar = mix(grammar, this.#grammar[i]!);
    }
    const size = to - from;
    const [first, last] = [classes[from]!, classes[to - 1]!];
    const [classBefore, classAfter] = [from ? classes[from - 1]! : 1, to < length ? classes[to]! : 1];
    const [wordBefore, wordAfter] = [from ? words[from - 1]! : 1, to < length ? words[to]! : 1];
    const match = this.#matches.get(from * 1024 + to);
    out[slot++] = termFeature(match?.[1] ?? 0);
    out[slot++] = match?.[2] ? patternFeature(match[2]) : 0;
    out[slot++] = match?.[0] ? mix(103, match[0]) : 0;
    out[slot++] = mix(104, match?.[3] ?? 0);
    out[slot++] = match?.[3] ? mix(105, match[3] >> 8) : 0;
    out[slot++] = mix(106, size < 6 ? size : 3 + (size >> 1));
    out[slot++] = mix(107, phrase);
    out[slot++] = mix(108, outline);
    out[slot++] = mix(109, grammar);
    out[slot++] = mix(110, this.#depths[to]! - this.#depths[from]!);
    out[slot++] = mix(mix(111, first), last);
    out[slot++] = mix(mix(112, classBefore), classAfter);
    out[slot++] = mix(mix(113, wordBefore), last);
    out[slot++] = mix(mix(114, first), wordAfter);
    out[slot++] = mix(mix(115, first), words[to - 1]!);
    out[slot++] = mix(mix(116, words[from]!), last);
    out[slot++] = mix(mix(117, outline), classAfter);
    out[slot++] = mix(mix(118, grammar), last);
    out[slot++] = mix(mix(119, match?.[1] ?? 0), mix(Math.min(size, 3), classAfter));
    out[slot++] = mix(mix(120, classBefore), outline);
    if (!this.isForeign) return;
    out[slot++] = mix(121, match?.[3] ?? 0);
    out[slot++] = mix(122, Math.min(size, 8));
    out[slot++] = mix(123, phrase);
    out[slot++] = mix(124, outline);
    out[slot++] = mix(125, grammar);
    out[slot++] = mix(mix(126, first), last);
    out[slot] = mix(mix(127, classBefore), classAfter);
  }
}
