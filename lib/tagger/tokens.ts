import { createRequire } from 'node:module';
import type * as Lindera from 'lindera-wasm-nodejs-ipadic';
import { sentences } from '@/lib/core/sentences';
import type { Extent, Text } from '@/lib/core/text';
import { packagePath } from '@/lib/package-root';
import { hashOf } from './hash';

/** The smallest piece that a suggestion is made of: a word, a number or a sign. Never white space. */
export interface Token extends Extent {
  /** In lower case, with any number as `0`. */
  word: string;
  hash: number;
  /** A hash of the dictionary form. */
  lemma: number;
  /** The part of speech in Japanese. In English, a guess from the word's ending. */
  speech: string;
  /** The scripts that the word is written in, such as `Aa` or `K`. */
  shape: string;
}

export interface Sentence {
  start: number;
  /** One UTF-16 unit for each code point, in one width, so that its indexes are offsets from `start`. */
  plain: string;
  tokens: Token[];
}

/** Longer sentences are cut, so that time grows in step with the text. */
const LONGEST_SENTENCE = 600;
const JAPANESE = /[ぁ-ヶ一-龠]/;
const NUMBER = /\d+(?:\.\d+|(?:,\d{3})+(?!\d))?/g;
const PIECE = new RegExp(String.raw`${NUMBER.source}|[A-Za-zÀ-ž]+|[ァ-ヶー]+|[ぁ-ゖ一-龠々]+|\S`, 'g');

interface Morpheme {
  surface: string;
  baseForm?: string;
  partOfSpeech: string;
  partOfSpeechSubcategory1?: string;
}

let tokenizer: Lindera.Tokenizer | undefined;

/** The dictionary takes a third of a second and 130 MB, so it loads with the first Japanese sentence. */
function morphemesOf(plain: string): Morpheme[] {
  if (!tokenizer) {
    const lindera = createRequire(packagePath('package.json'))('lindera-wasm-nodejs-ipadic') as typeof Lindera;
    const builder = new lindera.TokenizerBuilder();
    builder.setDictionary('embedded://ipadic');
    tokenizer = builder.build();
  }
  return tokenizer.tokenize(plain) as Morpheme[];
}

/** Signs that NFKC leaves apart from the ones they are used for. */
const plainForms = new Map(Object.entries({ '−': '-', '‐': '-', '–': '-', '〜': '~', '⻑': '長', '’': "'", İ: 'I' }));

/** `text` with one unit for each code point: its NFKC form where that is one unit, and 〓 for what cannot be. */
function plainForm(text: string): string {
  return text.replace(/[^ -~ぁ-ゖァ-ヶー一-龠]/gu, (character) => {
    let form = plainForms.get(character);
    if (form === undefined) {
      const normal = character.normalize('NFKC');
      form = normal.length === 1 ? normal : character.length === 1 ? character : '〓';
      plainForms.set(character, (form = /[\p{Cc}\s]/u.test(form) ? ' ' : /\p{Cs}/u.test(form) ? '〓' : form));
    }
    return form;
  });
}

/** The form in which phrases are looked up: the words of its tokens, joined. */
export const phraseForm = (text: string): string =>
  plainForm(text).toLowerCase().replace(NUMBER, '0').replaceAll(' ', '');

function shapeOf(surface: string): string {
  const code = surface.charCodeAt(0);
  if (code >= 0x4e00 && code <= 0x9fa0) return /[ぁ-ゖ]/.test(surface) ? 'Ch' : surface.length > 1 ? 'CC' : 'C';
  if (code >= 0x3041 && code <= 0x3096) return 'h';
  if (code >= 0x30a1 && code <= 0x30f6) return surface.length > 4 ? 'KK' : 'K';
  if (code >= 48 && code <= 57) return surface.includes('.') ? '0.0' : '0'.repeat(Math.min(surface.length, 4));
  if (code >= 97 && code <= 122) return surface.length > 2 ? 'aa' : 'a';
  if (code >= 65 && code <= 90) return surface.length === 1 ? 'A' : /^.[a-z]+$/.test(surface) ? 'Aa' : 'AA';
  return surface;
}

const ENGLISH_CLOSED: Record<string, string> = {
  article: 'a an the this that these those any some its his her their our no each another',
  preposition:
    'of in on at to for from with without by into onto as than after before during since until about due per via',
  conjunction: 'and or but nor',
  auxiliary: 'is are was were be been being has have had can cannot could may might will would should did does do not',
  clause: 'which who whom when where while because although however therefore thus if so we he she it there they i',
};
const englishClosed = new Map(
  Object.entries(ENGLISH_CLOSED).flatMap(([speech, words]) => words.split(' ').map((word) => [word, speech] as const)),
);

function englishSpeech(word: string, shape: string): string {
  const closed = englishClosed.get(word);
  if (closed || !/^[a-z]{3}/.test(word)) return closed ?? (word === '0' ? 'number' : shape);
  const ending = /(?:ed|ing|ly)$/.exec(word)?.[0];
  return ending ?? (/(?:al|ic|ous|ive|ary|ory|ar|[ai]ble|ful|less|oid)$/.test(word) ? 'adjective' : 'noun');
}

const speeches = new Map<string, string>();

/** Tokens share one string for each part of speech, since training holds a million of them. */
function speechOf({ partOfSpeech, partOfSpeechSubcategory1 = '' }: Morpheme): string {
  const speech = partOfSpeech + partOfSpeechSubcategory1;
  if (!speeches.has(speech)) speeches.set(speech, speech);
  return speeches.get(speech)!;
}

function tokensOf(plain: string, offset: number): Token[] {
  const tokens: Token[] = [];
  const push = (at: number, surface: string, morpheme?: Morpheme) => {
    const shape = shapeOf(surface);
    const word = shape[0] === '0' ? '0' : surface.toLowerCase();
    const hash = hashOf(word);
    const base = morpheme ? morpheme.baseForm : word.length > 4 ? word.replace(/(?:ing|e[sd]|[es])$/, '') : word;
    const speech = morpheme ? speechOf(morpheme) : englishSpeech(word, shape);
    const lemma = base && base !== '*' ? hashOf(base) : hash;
    tokens.push({ start: offset + at, end: offset + at + surface.length, word, hash, lemma, speech, shape });
  };
  const morphemes = JAPANESE.test(plain) ? morphemesOf(plain) : [];
  let next = 0;
  let to = 0;
  for (const { 0: piece, index } of plain.matchAll(PIECE)) {
    if (!JAPANESE.test(piece)) {
      push(index, piece);
      continue;
    }
    // Only Japanese is cut where the dictionary says. Numbers and Latin words are cut alike in both languages.
    for (let at = index; at < index + piece.length;) {
      while (to <= at && next < morphemes.length) {
        const { surface } = morphemes[next++]!;
        to = plain.indexOf(surface, to) + surface.length;
      }
      const end = Math.min(to > at ? to : Infinity, index + piece.length);
      push(at, plain.slice(at, end), morphemes[next - 1]);
      at = end;
    }
  }
  return tokens;
}

/** The sentences of a text that hold any words. A sentence does not end inside one of `spans`. */
export function tokenize(text: Text, spans: readonly Extent[] = []): Sentence[] {
  const plain = plainForm(text.value);
  const found: Sentence[] = [];
  for (const sentence of sentences(text, spans)) {
    for (let start = sentence.start; start < sentence.end;) {
      let piece = plain.slice(start, Math.min(sentence.end, start + LONGEST_SENTENCE));
      if (start + piece.length < sentence.end) {
        piece = piece.slice(0, Math.max(...[' ', '、', ','].map((gap) => piece.lastIndexOf(gap))) + 1 || undefined);
      }
      const tokens = tokensOf(piece, start);
      if (tokens.length) found.push({ start, plain: piece, tokens });
      start += piece.length;
    }
  }
  return found;
}
