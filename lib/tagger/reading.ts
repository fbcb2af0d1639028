import type { TaggedDocument } from '@/lib/core/document';
import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import { countLeading, Text } from '@/lib/core/text';
import { kindOf, type Gazetteer } from './gazetteer';
import { hashOf, join } from './hash';
import { PATTERNS } from './patterns';
import { tokenize, type Sentence } from './tokens';

/** The most tokens that a suggested span has. */
export const LONGEST_SPAN = 18;

/** The tokens `from` to `to`, exclusive, and what they are: the index of a tag, or the hash of a kind. */
export interface Segment {
  from: number;
  to: number;
  label: number;
}

/** A sentence with all that is known of it before any learning. */
export interface Line extends Sentence {
  /** Matches in the lexicon, the banks and the patterns. */
  words: Segment[];
  terms: Segment[];
  patterns: Segment[];
  /** For each token, `Gazetteer.affixes`. */
  affixes: number[];
  /** The document's spans, widened to whole tokens. */
  answers: (Segment & { mark: Mark })[];
}

export interface Reading {
  text: Text;
  lines: Line[];
}

/** The phrases of a line to which `lookUp` gives a label other than 0. */
export function phrasesOf({ tokens }: Sentence, lookUp: (hash: number) => number): Segment[] {
  const found: Segment[] = [];
  for (let from = 0; from < tokens.length; from++) {
    let hash = 0;
    for (let to = from + 1; to <= Math.min(tokens.length, from + LONGEST_SPAN); to++) {
      hash = join(hash, tokens[to - 1]!.hash, tokens[to - 1]!.word.length);
      const label = lookUp(hash);
      if (label) found.push({ from, to, label });
    }
  }
  return found;
}

export function phraseHash({ tokens }: Sentence, { from, to }: Pick<Segment, 'from' | 'to'>): number {
  let hash = 0;
  for (let i = from; i < to; i++) hash = join(hash, tokens[i]!.hash, tokens[i]!.word.length);
  return hash;
}

const tokensIn = ({ tokens }: Sentence, start: number, end: number) => ({
  from: countLeading(tokens, (token) => token.end <= start),
  to: countLeading(tokens, (token) => token.start < end),
});

export const TNM = hashOf('tnm');

function patternsOf(guideline: Guideline, sentence: Sentence): Segment[] {
  const { tokens, plain, start } = sentence;
  const found: Segment[] = [];
  for (const { kind, pattern } of PATTERNS) {
    for (let match; (match = pattern.exec(plain));) {
      const [first, last] = [start + match.index, start + match.index + match[0].trimEnd().length];
      const { from, to } = tokensIn(sentence, first, last);
      if (from < to && tokens[to - 1]!.end === last) found.push({ from, to, label: hashOf(kind) });
    }
  }
  const stageTag = guideline.data.tnm?.tag;
  for (let from = 0; stageTag && from < tokens.length; from++) {
    if (
      !/^[a-z]{0,3}[tnm]/.test(tokens[from]!.word) ||
      /^[A-Z]?[a-z]{3}/.test(plain.substr(tokens[from]!.start - start, 4))
    )
      continue;
    for (let to = Math.min(tokens.length, from + LONGEST_SPAN); to > from; to--) {
      const words = plain.slice(tokens[from]!.start - start, tokens[to - 1]!.end - start);
      if (!/\w$/.test(words) || !guideline.tnm(stageTag, words)) continue;
      found.push({ from, to, label: TNM });
      from = to - 1;
      break;
    }
  }
  return found;
}

/** Cuts a document into lines and looks its phrases up. Spans with a tag outside the guideline are left out. */
export function readDocument(
  guideline: Guideline,
  gazetteer: Gazetteer,
  document: Pick<TaggedDocument, 'text' | 'spans'>,
): Reading {
  const text = new Text(document.text);
  const { spans } = document;
  let next = 0;
  const lines = tokenize(text, spans).map((sentence): Line => {
    const answers: Line['answers'] = [];
    for (; next < spans.length && spans[next]!.start < sentence.tokens.at(-1)!.end; next++) {
      const mark = spans[next]!;
      const { from, to } = tokensIn(sentence, mark.start, mark.end);
      const label = guideline.tags.findIndex((tag) => tag.name === mark.tag);
      const free = Math.max(from, answers.at(-1)?.to ?? 0);
      if (label >= 0 && free < to) answers.push({ from: free, to, label, mark });
    }
    return {
      ...sentence,
      words: phrasesOf(sentence, kindOf),
      terms: phrasesOf(sentence, (hash) => gazetteer.entry(hash)),
      patterns: patternsOf(guideline, sentence),
      affixes: sentence.tokens.map(({ word }) => gazetteer.affixes(word)),
      answers,
    };
  });
  return { text, lines };
}
