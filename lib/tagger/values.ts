import { proposeValue } from '@/lib/core/cues';
import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import { discourseFeatures } from './discourse';
import { kindOf } from './gazetteer';
import { hashOf, mix, seededRandom, shuffled } from './hash';
import { phraseHash, type Line, type Reading } from './reading';
import { Weights, type StoredWeights } from './weights';

const EPOCHS = 12;
const RATE = 0.08;
/** How far the guideline's cues are believed before any learning. */
const CUE_TRUST = 2;

type Placed = Line['answers'][number];

/** A span whose tag has an attribute, and its features. */
export interface ValueCase {
  mark: Mark;
  features: Int32Array;
}

const cueFeature = (value: string) => mix(200, hashOf(value));
const PREDICATE = /^(?:動詞自立|形容詞自立|ed|auxiliary)/;
const HEADING = /^[【[<]([^】\]>]{1,12})[】\]>]|^([^:,、。\d]{2,16}):/;
/** How many words on each side of a span count as its surroundings. */
const REACH = 14;

/** The cases of a document. `placed` holds each line's spans: the document's own, or those just proposed. */
export function valueCases(
  guideline: Guideline,
  reading: Reading,
  placed: readonly (readonly Placed[])[],
): ValueCase[] {
  const marks = placed.flat().map(({ mark }) => mark);
  const cases: ValueCase[] = [];
  const discourse = discourseFeatures(reading.lines);
  let heading = 0;
  reading.lines.forEach((line, lineIndex) => {
    const { tokens } = line;
    const title = HEADING.exec(line.plain.trimStart());
    if (title) heading = hashOf((title[1] ?? title[2]!).toLowerCase());
    // The sentence with each span as one item, so that a predicate is as near to every member of a list.
    const items: { hash: number; lemma: number; isPredicate: boolean; isGlue: boolean; span?: Placed }[] = [];
    const spans = placed[lineIndex]!;
    for (let i = 0, next = 0; i < tokens.length;) {
      const span = spans[next]?.from === i ? spans[next++] : undefined;
      const { hash, lemma, speech, word } = tokens[i]!;
      const isGlue = /^(?:[,、・/()]|や|と|および|及び|または|あるいは|and|or|an?|the)$/.test(word);
      if (span) items.push({ hash: span.label + 2, lemma: span.label + 2, isPredicate: false, isGlue: true, span });
      else items.push({ hash, lemma, isPredicate: PREDICATE.test(speech), isGlue });
      i = span?.to ?? i + 1;
    }
    const hashAt = (i: number) => items[i]?.hash ?? 1;
    const lemmaAt = (i: number) => items[i]?.lemma ?? 1;
    const place = Math.floor((lineIndex * 5) / reading.lines.length);
    const ending = items.at(-1)!.hash;

    items.forEach(({ span }, at) => {
      if (!span || !guideline.attributeOf(span.mark.tag)) return;
      const { mark, from, to } = span;
      const features = [...discourse[lineIndex]!];
      const add = (template: number, ...values: number[]) => features.push(values.reduce(mix, template));
      const seek = (step: number, test: (item: (typeof items)[number]) => boolean) => {
        let i = at + step;
        while (items[i] && !test(items[i]!)) i += step;
        return i;
      };
      const proposal = proposeValue(guideline, reading.text, mark, marks);
      const proposed = hashOf(proposal?.value ?? '');
      features.push(cueFeature(proposal?.value ?? ''));
      add(1, span.label);
      add(2, span.label, proposed, Number(Boolean(proposal?.cue)));
      add(3, proposed, proposal?.cue ? hashOf(reading.text.of(proposal.cue).toLowerCase()) : 0);
      add(4, proposed, proposal?.cue ? Math.clz32(Math.abs(proposal.cue.start - mark.end)) : 0);
      add(5, phraseHash(line, span));
      add(6, tokens[from]!.hash);
      add(7, tokens[to - 1]!.hash);
      add(8, tokens[Math.max(from, to - 2)]!.hash, tokens[to - 1]!.hash);
      add(9, hashOf(tokens[to - 1]!.word.slice(-1)));
      for (let i = from; i < to; i++) add(10, tokens[i]!.lemma);
      for (const pattern of line.patterns) {
        if (pattern.from < to && from < pattern.to)
          add(11, pattern.label, Number(pattern.to - pattern.from === to - from));
      }
      add(12, hashOf(guideline.tnm(mark.tag, reading.text.of(mark)) ?? ''));
      add(13, heading);
      add(19, proposed, discourse[lineIndex]![0]!);
      for (const { label } of spans.slice(Math.max(0, spans.indexOf(span) - REACH), spans.indexOf(span) + REACH))
        add(20, label);
      add(14, place);
      add(15, Number(lineIndex < 2), Number(lineIndex >= reading.lines.length - 2), lemmaAt(items.length - 2));
      add(16, ending, hashAt(items.length - 2), hashAt(items.length - 3));
      add(17, hashAt(items.length - 2), hashAt(items.length - 3), hashAt(items.length - 4));
      add(18, Number(spans.some((other) => other.mark.tag !== mark.tag && other.from < from)), hashAt(0));
      for (const step of [1, -1]) {
        const side = step * 100;
        for (const first of new Set([at + step, seek(step, (item) => !item.isGlue)])) {
          add(side + 1, hashAt(first));
          add(side + 2, hashAt(first), lemmaAt(first + step));
          add(side + 3, hashAt(first), lemmaAt(first + step), lemmaAt(first + 2 * step));
          add(side + 4, lemmaAt(first + step));
        }
        const predicate = seek(step, (item) => item.isPredicate);
        add(side + 5, lemmaAt(predicate));
        add(side + 6, lemmaAt(predicate), lemmaAt(predicate + 1), lemmaAt(predicate + 2));
        add(side + 7, lemmaAt(predicate - 1), lemmaAt(predicate));
        const neighbour = items[seek(step, (item) => Boolean(item.span))]?.span;
        if (neighbour)
          add(
            side + 8,
            tokens[neighbour.to - 1]!.hash,
            Math.min(3, Math.max(neighbour.from - to, from - neighbour.to)),
          );
        for (let d = 1; d <= REACH && items[at + d * step]; d++) {
          const { lemma, hash } = items[at + d * step]!;
          if (d <= (step > 0 ? 5 : 6)) add(side + 9, lemma, Number(d <= 5));
          if (kindOf(hash)) add(side + 10, kindOf(hash), Number(d <= 5));
        }
      }
      cases.push({ mark, features: new Int32Array([...new Set(features)]) });
    });
  });
  return cases;
}

/** Logistic regression for each attribute of the guideline. Its last class is "no value". */
export class ValueClassifier {
  readonly #weights = new Map<string, Weights>();

  constructor(
    readonly guideline: Guideline,
    stored?: StoredWeights[],
  ) {
    guideline.data.attributes.forEach(({ name, values }, index) => {
      const weights = stored ? Weights.restore(stored[index]!) : new Weights(values.length + 1, RATE);
      if (!stored) values.forEach((value, column) => weights.assume(cueFeature(value.name), column, CUE_TRUST));
      this.#weights.set(name, weights);
    });
  }

  store(): StoredWeights[] {
    return [...this.#weights.values()].map((weights) => weights.store());
  }

  #probabilities({ mark, features }: ValueCase, mayBeNone = true): Float64Array {
    const weights = this.#weights.get(this.guideline.attributeOf(mark.tag)!.name)!;
    const scores = new Float64Array(weights.width);
    weights.score(features, 0, features.length, scores, 0);
    if (!mayBeNone) scores[weights.width - 1] = -Infinity;
    const best = Math.max(...scores);
    let total = 0;
    for (let c = 0; c < scores.length; c++) total += scores[c] = Math.exp(scores[c]! - best);
    return scores.map((score) => score / total);
  }

  /** `share` is how much a case counts, from 0 to 1. */
  learn(cases: readonly (ValueCase & { share: number })[]): void {
    const random = seededRandom(2);
    const epochs = Math.max(3, Math.min(EPOCHS, Math.round(200_000 / cases.length)));
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const { mark, features, share } of shuffled(cases, random)) {
        const { name, values } = this.guideline.attributeOf(mark.tag)!;
        const answer = values.findIndex((value) => value.name === mark.attributes[name]);
        const gradient = this.#probabilities({ mark, features }).map(
          (probability, c) => share * (Number(c === (answer < 0 ? values.length : answer)) - probability),
        );
        this.#weights.get(name)!.update(features, 0, features.length, gradient, 0);
      }
      if (epoch >= epochs / 3) for (const weights of this.#weights.values()) weights.snapshot();
    }
    for (const weights of this.#weights.values()) weights.settle();
  }

  /** The likeliest value that the rules allow for a span with these `words`, which may be none. */
  choose(item: ValueCase, words: string): { value?: string; probability: number } {
    const { guideline } = this;
    const { tag } = item.mark;
    const stage = guideline.tnm(tag, words);
    if (stage) return { probability: 1 };
    const probabilities = this.#probabilities(item, !guideline.tag(tag)!.attribute!.required);
    const probability = Math.max(...probabilities);
    return { value: guideline.attributeOf(tag)!.values[probabilities.indexOf(probability)]?.name, probability };
  }
}
