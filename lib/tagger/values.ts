import type { Guideline } from '@/lib/core/guideline';
import { seededRandom, shuffled } from './hash';
import { cueFeature, type ValueCase } from './value-features';
import { Weights, type StoredWeights } from './weights';

const EPOCHS = 12;
const RATE = 0.08;
/** How far the guideline's cues are believed before any learning. */
const CUE_TRUST = 2;
/** A whole sentence speaks of diseases at large or does not, so its spans share this much of their odds of that value. */
const SHARED = { value: 'general', share: 0.7 };
const TINY = 1e-9;

/** Turns scores into probabilities, in place. */
function softmax(scores: Float64Array): Float64Array {
  let best = -Infinity;
  let total = 0;
  for (const score of scores) best = Math.max(best, score);
  for (let c = 0; c < scores.length; c++) total += scores[c] = Math.exp(scores[c]! - best);
  for (let c = 0; c < scores.length; c++) scores[c]! /= total;
  return scores;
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

  #scores({ mark, features }: ValueCase): Float64Array {
    const weights = this.#weights.get(this.guideline.attributeOf(mark.tag)!.name)!;
    const scores = new Float64Array(weights.width);
    weights.score(features, 0, features.length, scores, 0);
    return scores;
  }

  /** `share` is how much a case counts, from 0 to 1. */
  learn(cases: readonly (ValueCase & { share: number })[]): void {
    const random = seededRandom(2);
    const epochs = Math.max(3, Math.min(EPOCHS, Math.round(200_000 / cases.length)));
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (const item of shuffled(cases, random)) {
        const { mark, features, share } = item;
        const { name, values } = this.guideline.attributeOf(mark.tag)!;
        const index = values.findIndex((value) => value.name === mark.attributes[name]);
        const answer = index < 0 ? values.length : index;
        const gradient = softmax(this.#scores(item));
        for (let c = 0; c < gradient.length; c++) gradient[c] = share * (Number(c === answer) - gradient[c]!);
        this.#weights.get(name)!.update(features, 0, features.length, gradient, 0);
      }
      if (epoch >= epochs / 3) for (const weights of this.#weights.values()) weights.snapshot();
    }
    for (const weights of this.#weights.values()) weights.settle();
  }

  /** For each case of one sentence, the probability of each value of its attribute, and then of none. */
  weigh(cases: readonly ValueCase[]): Float64Array[] {
    const { guideline } = this;
    const rows = cases.map((item) => {
      const { tag } = item.mark;
      const { values } = guideline.attributeOf(tag)!;
      const scores = this.#scores(item);
      if (guideline.tag(tag)!.attribute!.required) scores[values.length] = -Infinity;
      const column = values.findIndex(({ name }) => name === SHARED.value);
      const probability = softmax(scores.slice())[column] ?? 0;
      return { scores, column, odds: Math.log((probability + TINY) / (1 - probability + TINY)) };
    });
    const sharing = rows.filter(({ column }) => column >= 0);
    const mean = sharing.reduce((sum, { odds }) => sum + odds, 0) / sharing.length;
    for (const { scores, column, odds } of sharing) scores[column]! += SHARED.share * (mean - odds);
    return rows.map(({ scores }) => softmax(scores));
  }
}
