import { LRUCache } from 'lru-cache';
import { termKey } from '@/lib/core/fold';
import type { Extent } from '@/lib/core/text';
import { codeStartsWith, type StreamedBank } from './bank';
import { USUAL_TOP, type Candidate, type DictionaryMatch, type Lookup, type Query } from './candidate';
import { siteWords } from './decisions';
import { EvidenceReader, type Contender, type Indexes, type Scope } from './evidence';
import { GramIndex } from './grams';
import { Habits } from './habits';
import { Lexicon, sitesOf, type Entry, type Term } from './lexicon';
import { findTerms, lookUp, searchTerms } from './lookup';
import { mentionedTerms, type Suggestion } from './mentions';
import { Neighbours } from './neighbours';
import type { Embed } from './paper/vectors';
import { isSymptom, Paraphrases } from './paraphrases';
import { listedParts } from './parts';
import { LONGEST_QUERY } from './query';
import { Rewrites } from './rewrites';
import { Scorer, softmax, type Lesson } from './scorer';
import { siteAgreement, sitesIn } from './sites';
import { HIRAGANA, withoutModifiers } from './stem';

/** Narrows the candidates. Both must hold. A term that no bank has is ignored. */
export interface Narrowing {
  /** The start of the ICD-10 code. */
  icd?: string;
  terms?: readonly string[];
}

interface RankOptions {
  top?: number;
}

const MOST_LESSONS = 4000;
/** Weights fitted to fewer rows, or to the starter bank's invented ones, rank worse than the reasoned weights do. */
const FEWEST_LESSONS = 250;
/** A rival with this share of the best score makes both ambiguous. */
const RIVAL = 0.5;
/** In log odds. */
const STATED_LEAD = 3;

const wordsOf = (text: string) => text.trim().slice(0, LONGEST_QUERY);
const byScore = (a: Suggestion, b: Suggestion) => b.score - a.score;

/** A quarter of `entries` at most, densest at the start, where many dictionaries put their commonest rows. */
function sampleLessons(entries: readonly Entry[]): Entry[] {
  const length = Math.min(MOST_LESSONS, Math.floor(entries.length / 4));
  if (length < FEWEST_LESSONS) return [];
  return Array.from({ length }, (_, at) => entries[at + Math.floor((entries.length - length) * (at / length) ** 8)]!);
}

/** The weighted sum of several rankings. */
function blend(...rankings: [weight: number, suggestions: Suggestion[]][]): Suggestion[] {
  const sums = new Map<Term, Suggestion & { most: number }>();
  for (const [weight, suggestions] of rankings) {
    for (const suggestion of suggestions) {
      const score = weight * suggestion.score;
      const known = sums.get(suggestion.term);
      const best = known && known.most >= score ? known : { ...suggestion, most: score };
      sums.set(suggestion.term, { ...best, score: score + (known?.score ?? 0) });
    }
  }
  return [...sums.values()].sort(byScore);
}

/**
 * How far the fitted weights count against the reasoned ones. Half and half ranks better than either alone. They are
 * fitted to the chosen banks, so they count less for words that only the starter bank comes near: a bank of patients'
 * phrases would otherwise teach that no clinical name is ever right.
 */
function trustIn(contenders: readonly Contender[]): number {
  const nearest = (some: readonly Contender[]) => Math.max(0, ...some.map(({ similarity }) => similarity));
  return 0.5 * (nearest(contenders.filter(({ entry }) => !entry.bank.starter)) / (nearest(contenders) || 1)) ** 4;
}

/** Which of `scores` are ambiguous: the best and its rivals, if it has any. */
function rivalry(scores: readonly number[]): boolean[] {
  const least = Math.max(...scores) * RIVAL;
  const contested = scores.filter((score) => score >= least).length > 1;
  return scores.map((score) => contested && score >= least);
}

/** From 0 for a term or short phrase to 1 for running text, by its length and its grammar. */
function sentenceLikeness(text: string): number {
  const grammar = (text.match(/[ぁ-ゖ、。！？!?]|\s+/g)?.length ?? 0) / 6;
  return Math.max(0, Math.min(1, (text.length - 8) / 16)) * Math.min(1, grammar);
}

function toCandidate({ term, entry, score, ambiguous = false }: Suggestion): Candidate {
  const rounded = Math.round(score * 1000) / 1000;
  return {
    term: term.name,
    icd10: term.icd10,
    score: rounded,
    bank: entry.bank.name,
    phrase: entry.phrase,
    ambiguous,
    ...term.note,
  };
}

/** Suggests standard terms from some banks. It needs no model, and learns only from those banks. */
export class Ranker {
  readonly #indexes: Indexes;
  readonly #reader: EvidenceReader;
  readonly #everything: Scope;
  readonly #scope: Scope;
  /** The rows that calibration asks about. They are kept out of the habits, as a real query is. */
  readonly #heldOut: Entry[];
  /** Records repeat their words. */
  readonly #recent = new LRUCache<string, Suggestion[]>({ max: 2000, memoMethod: (text) => this.#suggest(text) });
  #scorer = new Scorer();
  #paraphrases?: Paraphrases;

  constructor(banks: readonly StreamedBank[], { icd, terms }: Narrowing = {}) {
    const lexicon = new Lexicon(banks);
    const { entries } = lexicon;
    const index = new GramIndex(entries);
    const variants = entries.filter((entry) => entry.listed && entry.labels[0] && entry.labels[0].term.own !== entry);
    const heldOut = new Set(sampleLessons(variants.filter(({ bank }) => !bank.starter)));
    const taught = variants.filter((entry) => !heldOut.has(entry));
    const habits = new Habits(index, taught);
    const rewrites = new Rewrites(lexicon, index, taught);
    this.#heldOut = [...heldOut];
    this.#indexes = { lexicon, index, habits, rewrites, neighbours: new Neighbours(index, entries, habits) };
    this.#reader = new EvidenceReader(this.#indexes);

    const scope = (allows: Scope['allows']): Scope => ({
      allows,
      entries: new Uint8Array(entries.length).map((_, id) =>
        Number(entries[id]!.labels.some(({ term }) => allows(term))),
      ),
    });
    const named = terms && new Set(terms.map((name) => lexicon.terms.get(termKey(name))));
    this.#everything = scope(() => true);
    this.#scope =
      icd || named
        ? scope((term) => (!icd || codeStartsWith(term.icd10, icd)) && (!named || named.has(term)))
        : this.#everything;
  }

  /** Fits the weights to the banks, by hiding some of their rows in turn and asking for them. Takes seconds, if they are large. */
  calibrate(): this {
    const steps = this.calibration();
    while (!steps.next().done);
    return this;
  }

  /** `calibrate` in steps of a millisecond or so. Between them, the ranker answers with its reasoned weights. */
  *calibration(): Generator<void> {
    const lessons: Lesson[] = [];
    // Banks are often sorted, and learning needs a mixed order.
    for (const entry of this.#heldOut.toSorted((a, b) => Math.sin(a.id * a.id) - Math.sin(b.id * b.id))) {
      const answers = entry.labels.filter(
        ({ term, share }) => share >= entry.labels[0]!.share / 2 && (term.own.listed || term.variants.length > 1),
      );
      const contenders = this.#reader.contenders(entry.phrase, this.#everything, entry);
      const right = contenders.map((contender) => answers.some(({ term }) => term === contender.term));
      if (right.includes(true)) lessons.push({ evidence: contenders.map(({ evidence }) => evidence), right });
      yield;
    }
    const scorer = new Scorer();
    yield* scorer.learn(lessons);
    this.#scorer = scorer;
    this.#recent.clear();
  }

  /** Embeds the banks' phrases for symptoms, with `embedRows`. It takes minutes, and the ranker answers meanwhile. */
  async useEncoder(embed: Embed, embedRows = embed): Promise<void> {
    const entries = this.#indexes.lexicon.entries.filter(({ id }) => this.#scope.entries[id]);
    this.#paraphrases = await Paraphrases.of(entries, embedRows, embed);
  }

  /** The best candidates first. For a list of findings: the best for each, then the second best for each, and so on. */
  rank(query: Query, { top = USUAL_TOP }: RankOptions = {}): Candidate[] {
    return this.#rank({ ...query, text: wordsOf(query.text) }, top);
  }

  /** As `rank`, with the encoder too once `useEncoder` has ended. */
  async rankWithEncoder(query: Query, { top = USUAL_TOP }: RankOptions = {}): Promise<Candidate[]> {
    const text = wordsOf(query.text);
    return this.#rank({ ...query, text }, top, await this.#withEncoder(text));
  }

  /** Terms for what a person types: part of a name, of a phrase or of a code, and then near misses. */
  search(text: string, top = 20): Candidate[] {
    const words = wordsOf(text);
    if (!words) return [];
    const found = searchTerms(this.#indexes, words).filter(({ term }) => this.#scope.allows(term));
    const near = found.length < top ? this.#suggest(words) : [];
    const others = near.filter(({ term }) => !found.some((other) => other.term === term));
    return [...found, ...others].slice(0, top).map((suggestion) => toCandidate({ ...suggestion, ambiguous: false }));
  }

  /** The dictionary phrases of a text, left to right. Of two that overlap, the longer stays. */
  findTerms(text: string): DictionaryMatch[] {
    return findTerms(this.#indexes.lexicon, text);
  }

  lookUp(text: string, extent: Extent): Lookup {
    return lookUp(this.#indexes.lexicon, text, extent);
  }

  #rank(query: Query, top: number, alone?: Suggestion[]): Candidate[] {
    if (!query.text) return [];
    const parts = this.#rankParts(query, top);
    return parts?.slice(0, top) ?? this.#inContext(query, alone).slice(0, top).map(toCandidate);
  }

  #rankParts(query: Query, top: number): Candidate[] | undefined {
    const parts = listedParts(this.#indexes.lexicon, query.text);
    if (parts.length < 2 || parts.some((part) => sentenceLikeness(part) > 0.2)) return undefined;
    const rankings = parts.map((part) => ({ part, found: this.#inContext({ ...query, text: part }) }));
    const findings = rankings.filter(({ found }) => found[0] && found[0].score >= 0.3);
    if (new Set(findings.map(({ found }) => found[0]!.term)).size < 2) return undefined;
    const listed = new Map<Term, Candidate>();
    for (let place = 0; place < top; place++) {
      for (const { part, found } of rankings) {
        const suggestion = found[place];
        if (suggestion && !listed.has(suggestion.term))
          listed.set(suggestion.term, { ...toCandidate(suggestion), part });
      }
    }
    return [...listed.values()];
  }

  /** The encoder gets half the say where it is measured to help: a symptom in a patient's few words, that no bank has. */
  async #withEncoder(text: string): Promise<Suggestion[] | undefined> {
    if (!this.#paraphrases || !HIRAGANA.test(text) || sentenceLikeness(text) >= 0.5) return undefined;
    const ours = this.#recent.memo(text);
    if ((ours[0] && !isSymptom(ours[0].term)) || this.#entriesOf(text).length > 0) return undefined;
    const theirs = (await this.#paraphrases.suggest(text)).filter(({ term }) => this.#scope.allows(term));
    const both = blend([0.5, ours], [0.5, theirs]);
    const ambiguous = rivalry(both.map(({ score }) => score));
    return both.map((found, at) => ({ ...found, ambiguous: ambiguous[at] }));
  }

  #entriesOf(text: string): Entry[] {
    return this.#indexes.lexicon.exact(text).filter(({ id }) => this.#scope.entries[id]);
  }

  /** A finding that names no site takes the sentence's: terms for that site rise, and terms for another fall. */
  #inContext(query: Query, alone = this.#recent.memo(query.text)): Suggestion[] {
    const sites = sitesIn(query.text).length > 0 ? [] : sitesIn(siteWords(query));
    if (sites.length === 0) return alone;
    const agreement = ({ term }: Suggestion) => siteAgreement(sites, sitesOf(term));
    const plain = alone.map((found) =>
      agreement(found) < 0 ? { ...found, score: found.score * 0.05, ambiguous: false } : found,
    );
    if (sentenceLikeness(query.text) > 0) return plain.sort(byScore);
    const sited = this.#recent.memo(sites.at(-1)!.word + query.text).filter((found) => agreement(found) >= 0);
    return blend([0.45, plain], [0.55, sited]);
  }

  #suggest(text: string): Suggestion[] {
    const known = this.#entriesOf(text).length > 0;
    // A dictionary shows by its rows which words are mere modifiers. The starter bank is too small to.
    const core = withoutModifiers(text);
    const cores = known ? [] : this.#entriesOf(core);
    if (cores.length > 0 && cores.every(({ bank }) => bank.starter)) {
      return blend([0.6, this.#asTerm(core)], [0.4, this.#asTerm(text)]);
    }
    const likeness = known ? 0 : sentenceLikeness(text);
    if (likeness === 0) return this.#asTerm(text);
    const weight = Math.min(0.9, likeness);
    return blend([1 - weight, this.#asTerm(text)], [weight, mentionedTerms(this.#indexes, text, this.#scope)]);
  }

  #asTerm(text: string): Suggestion[] {
    const contenders = this.#reader.contenders(text, this.#scope);
    const { lexicon } = this.#indexes;
    const own = lexicon.terms.get(termKey(text));
    const trust = trustIn(contenders);
    const scores = contenders.map(({ evidence }) => this.#scorer.score(evidence, trust));
    // What a chosen bank says of these very words goes before any inference, and a term's own name before that.
    const stated = lexicon.exact(text).flatMap(({ bank, labels }) => (bank.starter ? [] : labels));
    const lead = Math.max(...scores) + STATED_LEAD;
    const chances = softmax(
      contenders.map(({ term }, at) => {
        const share = Math.max(0, ...stated.map((label) => (label.term === term ? label.share : 0)));
        return Math.max(scores[at]!, lead + Math.log(share)) + (term === own && !own.starterOnly ? STATED_LEAD : 0);
      }),
    );
    const ambiguous = rivalry(chances);
    return contenders
      .map(({ term, entry, similarity }, at) => ({
        term,
        entry,
        // The best of a poor field is still a poor match.
        score: chances[at]! * Math.min(1, similarity / 0.7),
        ambiguous: ambiguous[at],
      }))
      .sort(byScore);
  }
}
