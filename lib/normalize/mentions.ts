import { fold } from '@/lib/core/fold';
import type { Indexes, Scope } from './evidence';
import type { Entry, Term } from './lexicon';
import { closeUp, HIRAGANA, NOT, ONE_RUN, rawStem } from './stem';

/** A term that some words suggest, with the entry that speaks best for it. */
export interface Suggestion {
  term: Term;
  entry: Entry;
  score: number;
  ambiguous?: boolean;
}

interface Mention {
  from: number;
  to: number;
  /** How surely the words name one finding, in or out of scope. */
  strength: number;
  suggestions: Suggestion[];
}

const LONGEST = 14;
const MOST_ENTRIES = 400;
/** Doubt, counted in entries: words that few entries hold prove little, and the less so the shorter they are. */
const doubtOf = (substance: number) => 0.4 + 5 * Math.exp(-substance * 1.2);
/** A remedy is named for a symptom and is none: `痛み止め`, `解熱剤`. */
const REMEDY =
  /(?:\p{sc=Han}[きみ]?気?|かゆみ|めまい|せき|下痢)止め(?![らなて])|(?:鎮痛|解熱|睡眠|制吐|去痰|頭痛|便秘|利尿)[薬剤]/gu;
const WORD = /[\p{L}\p{N}¬]/u;
const KANJI = /\p{sc=Han}/u;

const substanceOf = (character: string) =>
  KANJI.test(character) ? 1 : HIRAGANA.test(character) ? 0.36 : character === NOT ? 0.7 : 0.45;

/**
 * How much an entry that holds `words` says of their meaning. A term's own name and the starter bank say most. An
 * entry that adds a kanji says least, since it names something narrower: `口が気持ち悪い` for `気持ち悪い`.
 */
function voiceOf(entry: Entry, words: string): number {
  if (entry.stem.length <= words.length) return entry.labels[0]?.term.own === entry || entry.bank.starter ? 4 : 1.5;
  return (words.length / entry.stem.length) ** 2 * (KANJI.test(entry.stem.replace(words, '')) ? 0.4 : 1);
}

/** What the entries that hold `words` are labelled. */
function meanings({ lexicon, index }: Indexes, words: string, doubt: number): Suggestion[] | undefined {
  const ids = index.entriesNear(words);
  const stride = Math.ceil(ids.length / MOST_ENTRIES);
  const holders = new Set(lexicon.exact(words));
  for (let at = 0; at < ids.length; at += stride) {
    const entry = lexicon.entries[ids[at]!]!;
    if (entry.stem.includes(words)) holders.add(entry);
  }
  if (holders.size === 0) return undefined;

  const found = new Map<Term, Suggestion & { best: number }>();
  let total = doubt;
  let shortest = Infinity;
  for (const entry of holders) {
    shortest = Math.min(shortest, entry.stem.length);
    const weight = voiceOf(entry, words);
    total += weight;
    for (const { term, share } of entry.labels) {
      let meaning = found.get(term);
      if (!meaning) found.set(term, (meaning = { term, entry, score: 0, best: 0 }));
      meaning.score += weight * share;
      if (weight * share > meaning.best) Object.assign(meaning, { entry, best: weight * share });
    }
  }
  // Words that are never a phrase by themselves, as `飲` of `多飲`, may well mean something else in a sentence.
  const standing = Math.min(1, words.length / shortest) ** 0.7;
  return [...found.values()].map(({ term, entry, score }) => ({ term, entry, score: (standing * score) / total }));
}

/** Terms of one code are near synonyms, which would otherwise split the vote: `悪心` and `嘔気`. */
function poolByCode(found: Suggestion[], scope: Scope): { strength: number; suggestions: Suggestion[] } {
  const pools = new Map<string, { total: number; allowed: number }>();
  const poolOf = ({ term }: Suggestion) => {
    const code = term.icd10 ?? term.name;
    if (!pools.has(code)) pools.set(code, { total: 0, allowed: 0 });
    return pools.get(code)!;
  };
  const allowed = found.filter(({ term }) => scope.allows(term));
  for (const meaning of found) poolOf(meaning).total += meaning.score;
  for (const meaning of allowed) poolOf(meaning).allowed = Math.max(poolOf(meaning).allowed, meaning.score);
  const suggestions = allowed.map((meaning) => {
    const { total, allowed } = poolOf(meaning);
    return { ...meaning, score: (meaning.score + (total * meaning.score) / allowed) / 2 };
  });
  return { strength: Math.max(0, ...[...pools.values()].map(({ total }) => total)), suggestions };
}

const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });

/** The pairs of neighbouring characters that belong to one word of `text`. */
function boundPairs(text: string): Set<string> {
  const pairs = new Set<string>();
  for (const { segment } of segmenter.segment(text.normalize('NFKC'))) {
    for (let at = 1; at < segment.length; at++) pairs.add(segment.slice(at - 1, at + 1));
  }
  return pairs;
}

/** People mostly speak of common findings, and those are the ones for which dictionaries gather many phrases. */
const commonness = (term: Term) => 0.4 + 0.6 * Math.min(1, Math.log1p(term.variants.length) / 5);

/** The findings that a sentence mentions, surest first. */
export function mentionedTerms(indexes: Indexes, text: string, scope: Scope): Suggestion[] {
  const raw = rawStem(text.replace(REMEDY, '、'));
  const folded = fold(raw);
  const splitsRun = (at: number) => at > 0 && ONE_RUN.test(raw.slice(at - 1, at + 1));
  const bound = boundPairs(text);
  const cutsWord = (at: number) => at > 0 && bound.has(raw.slice(at - 1, at + 1));

  const mentions: Mention[] = [];
  for (let from = 0; from < raw.length; from++) {
    if (splitsRun(from) || raw[from] === NOT) continue;
    let substance = 0;
    for (let to = from + 1; to <= Math.min(raw.length, from + LONGEST); to++) {
      const last = raw[to - 1]!;
      if (last === ' ' && to > from + 1) continue;
      if (!WORD.test(last)) break;
      substance += substanceOf(last);
      if (splitsRun(to) || substance < 0.7) continue;
      const found = meanings(indexes, closeUp(folded.slice(from, to)), doubtOf(substance));
      if (!found) break;
      const { strength, suggestions } = poolByCode(found, scope);
      const sure =
        (1 - Math.exp(-substance)) * (cutsWord(from) ? 0.6 : 1) * (cutsWord(to) && KANJI.test(raw[to]!) ? 0.6 : 1);
      const denied = raw[to] === NOT ? 0.3 : 1;
      for (const suggestion of suggestions) suggestion.score *= sure * denied * commonness(suggestion.term);
      mentions.push({ from, to, strength: strength * sure, suggestions });
    }
  }

  // Where mentions overlap the surer one stands, and the other counts for less: `痛` in `頭痛`, `熱` in `熱中症`.
  const taken = new Uint8Array(raw.length);
  const terms = new Map<Term, Suggestion>();
  const claim = ({ from, to, strength }: Mention) => strength * (1 + 0.08 * (to - from));
  for (const { from, to, suggestions } of mentions.sort((a, b) => claim(b) - claim(a))) {
    const free = !taken.subarray(from, to).includes(1);
    if (free) taken.fill(1, from, to);
    for (const suggestion of suggestions) {
      const score = suggestion.score * (free ? 1 : 0.5);
      const known = terms.get(suggestion.term);
      if (!known) terms.set(suggestion.term, { ...suggestion, score });
      else {
        const [more, less] = [Math.max(score, known.score), Math.min(score, known.score)];
        if (score > known.score) known.entry = suggestion.entry;
        known.score = more + (free ? (1 - more) * less * 0.5 : 0);
      }
    }
  }
  return [...terms.values()].sort((a, b) => b.score - a.score);
}
