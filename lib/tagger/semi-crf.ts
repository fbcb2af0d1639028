import { Chain, FIRST, LAST, MEMBER, ROLES } from './chain';
import type { LineFeatures } from './features';
import type { Segment } from './reading';
import { Weights, type StoredWeights } from './weights';

/** A span to which the chain gives less than this probability is not looked at more closely. */
const HOPELESS = 0.003;
/** The share of the tokens' gradient that comes from the chain, which must be good alone to prune well. */
const CHAIN_SHARE = 0.3;
/** The share of features hidden at each step of learning, which makes one model act like an ensemble. */
const DROPOUT = 0.25;
/** While learning, a right span must win by this much. */
const MARGIN = 1;

export type StoredCrf = Record<'tokens' | 'spans' | 'transitions', StoredWeights>;

export interface Candidate extends Segment {
  probability: number;
}

/**
 * A semi-Markov conditional random field (Sarawagi and Cohen, 2004). A span scores the sum of its first token as a
 * start, its last as an end, each as a member, its features as a whole, and the step from what stands before it.
 * A linear chain over the same token scores picks the few spans worth scoring whole.
 * An untagged token scores 0. Weights have a column for each tag, and a last one that all tags share.
 */
export class SemiCrf {
  /** The number of columns, and of states: the last state is "untagged". */
  readonly #width: number;
  readonly #states: Int32Array;
  // The spans under consideration in the current line, in order of their ends, with their features and scores.
  #froms: number[] = [];
  #tos: number[] = [];
  #features = new Int32Array(1 << 15);
  #scores: Float64Array;
  readonly #chain: Chain;
  /** The exponential of each transition's score. */
  readonly #steps: Float64Array;
  /** For each token and role, a row of scores. While learning, their gradient takes their place. */
  #byToken = new Float64Array(0);

  constructor(
    tagCount: number,
    readonly tokens = new Weights(ROLES * (tagCount + 1), 0.05),
    readonly spans = new Weights(tagCount + 1, 0.06),
    readonly transitions = new Weights(tagCount + 1, 0.05),
  ) {
    this.#width = tagCount + 1;
    this.#states = Int32Array.from({ length: this.#width }, (_, state) => state + 1);
    this.#scores = new Float64Array(1024 * this.#width);
    this.#chain = new Chain(this.#width);
    this.#steps = new Float64Array(this.#width ** 2);
  }

  get layers(): Weights[] {
    return [this.tokens, this.spans, this.transitions];
  }

  static restore(stored: StoredCrf): SemiCrf {
    const [tokens, spans, steps] = [stored.tokens, stored.spans, stored.transitions].map((w) => Weights.restore(w));
    return new SemiCrf(stored.spans.width - 1, tokens, spans, steps);
  }

  store(): StoredCrf {
    return { tokens: this.tokens.store(), spans: this.spans.store(), transitions: this.transitions.store() };
  }

  /** Every span of the line with at least the probability `least`, and each of its answers, in order of their ends. */
  candidates(line: LineFeatures, least: number): Candidate[] {
    const width = this.#width;
    const { answers } = line.line;
    this.#collect(line, line.tokens);
    this.#marginals(line.length);
    const found: Candidate[] = [];
    this.#froms.forEach((from, index) => {
      const to = this.#tos[index]!;
      const answer = answers.find((span) => span.from === from && span.to === to);
      for (let label = 0; label < width - 1; label++) {
        const probability = this.#scores[index * width + label]!;
        if (probability >= least || label === answer?.label) found.push({ from, to, label, probability });
      }
    });
    return found;
  }

  /** One step of gradient ascent on the likelihood of the line's answers. */
  learn(line: LineFeatures, random: () => number): void {
    const width = this.#width;
    const shared = width - 1;
    const { perToken, perSpan } = line;
    const { answers } = line.line;
    const visible = line.tokens.slice();
    hide(visible, 0, visible.length, random);
    this.#collect(line, visible, random);
    const steps = new Float64Array(width * width);
    this.#marginals(line.length, steps);

    const gradient = this.#scores;
    const byToken = this.#byToken.fill(0, 0, line.length * ROLES * width);
    const credit = (from: number, to: number, tag: number, amount: number) => {
      byToken[(from * ROLES + FIRST) * width + tag]! += amount;
      byToken[((to - 1) * ROLES + LAST) * width + tag]! += amount;
      for (let i = from; i < to; i++) byToken[(i * ROLES + MEMBER) * width + tag]! += amount;
    };
    this.#chain.subtractExpected(byToken, CHAIN_SHARE);
    for (const { from, to, label } of answers) credit(from, to, label, 1);
    let next = 0;
    this.#froms.forEach((from, index) => {
      const to = this.#tos[index]!;
      const at = index * width;
      const answer = answers[next]?.from === from && answers[next]!.to === to ? answers[next++]!.label : -1;
      gradient[at + shared] = 0;
      for (let tag = 0; tag < shared; tag++) {
        const probability = gradient[at + tag]!;
        if (probability > 1e-4) credit(from, to, tag, (CHAIN_SHARE - 1) * probability);
        gradient[at + shared]! += gradient[at + tag] = Number(tag === answer) - probability;
      }
      this.spans.update(this.#features, index * perSpan, (index + 1) * perSpan, gradient, at);
    });
    for (let row = 0; row < line.length * ROLES * width; row += width) {
      for (let tag = 0; tag < shared; tag++) byToken[row + shared]! += byToken[row + tag]!;
    }
    for (let i = 0; i < line.length; i++) {
      this.tokens.update(visible, i * perToken, (i + 1) * perToken, byToken, i * ROLES * width);
    }
    answers.forEach(({ from, label }, index) => {
      const before = answers[index - 1];
      steps[(before?.to === from ? before.label : shared) * width + label]! -= 1;
    });
    for (let c = 0; c < steps.length; c++) steps[c]! *= -1;
    for (let state = 0; state < width; state++) {
      this.transitions.update(this.#states, state, state + 1, steps, state * width);
    }
  }

  /**
   * Lists the spans worth considering, which include the line's answers, with the exponential of each one's scores.
   * `random` is given while learning.
   */
  #collect(line: LineFeatures, tokenFeatures: Int32Array, random?: () => number): void {
    const width = this.#width;
    const shared = width - 1;
    const { perToken, perSpan } = line;
    const { answers } = line.line;
    const gain = random ? 1 / (1 - DROPOUT) : 1;
    const margin = random ? MARGIN : 0;
    const size = line.length * ROLES * width;
    if (size > this.#byToken.length) this.#byToken = new Float64Array(2 * size);
    const byToken = this.#byToken.fill(0, 0, size);
    for (let i = 0; i < line.length; i++) {
      this.tokens.score(tokenFeatures, i * perToken, (i + 1) * perToken, byToken, i * ROLES * width, gain);
    }
    const steps = this.#steps.fill(0);
    for (let state = 0; state < width; state++)
      this.transitions.score(this.#states, state, state + 1, steps, state * width);
    for (let c = 0; c < steps.length; c++) steps[c] = Math.exp(steps[c]!);
    this.#chain.run(line.length, byToken, steps);

    this.#froms = [];
    this.#tos = [];
    const running = new Float64Array(width);
    for (let to = 1, next = 0; to <= line.length; to++) {
      const starts = this.#chain.startsOf(to, HOPELESS, running) | line.known[to]!;
      const answer = answers[next]?.to === to ? answers[next++] : undefined;
      for (let from = to - 1; from >= Math.min(to - 31 + Math.clz32(starts), answer?.from ?? to); from--) {
        if (from !== answer?.from && (to - from > 30 || !(starts & (1 << (to - from))))) continue;
        const index = this.#froms.length;
        if ((index + 1) * width > this.#scores.length || (index + 1) * perSpan > this.#features.length) this.#grow();
        const scores = this.#scores;
        const at = index * width;
        for (let c = 0; c < width; c++) {
          let score = byToken[(from * ROLES + FIRST) * width + c]! + byToken[((to - 1) * ROLES + LAST) * width + c]!;
          for (let i = from; i < to; i++) score += byToken[(i * ROLES + MEMBER) * width + c]!;
          scores[at + c] = score;
        }
        const slot = index * perSpan;
        line.span(from, to, this.#features, slot);
        if (random) hide(this.#features, slot, slot + perSpan, random);
        this.spans.score(this.#features, slot, slot + perSpan, scores, at, gain);
        for (let tag = 0; tag < shared; tag++) {
          const score =
            scores[at + tag]! + scores[at + shared]! - (from === answer?.from && tag === answer.label ? margin : 0);
          scores[at + tag] = score < -10 ? 0 : Math.exp(Math.min(score, 200));
        }
        this.#froms.push(from);
        this.#tos.push(to);
      }
    }
  }

  #grow(): void {
    const [features, scores] = [this.#features, this.#scores];
    (this.#features = new Int32Array(features.length * 2)).set(features);
    (this.#scores = new Float64Array(scores.length * 2)).set(scores);
  }

  /** Forward-backward. Replaces each span's scores by probabilities, and adds expected transitions to `steps`. */
  #marginals(length: number, steps?: Float64Array): void {
    const width = this.#width;
    const outside = width - 1;
    const [froms, tos, scores] = [this.#froms, this.#tos, this.#scores];
    const step = this.#steps;

    // Each position's forward values sum to 1, and `scales` holds the logarithm of what they were divided by.
    const forward = new Float64Array((length + 1) * width);
    const entering = new Float64Array((length + 1) * width);
    const scales = new Float64Array(length + 1);
    forward[outside] = 1;
    for (let to = 1, index = 0; to <= length; to++) {
      const [last, here] = [(to - 1) * width, to * width];
      for (let state = 0; state < width; state++) {
        const value = forward[last + state]!;
        if (value > 0)
          for (let tag = 0; tag < outside; tag++) entering[last + tag]! += value * step[state * width + tag]!;
      }
      forward[here + outside] = 1;
      for (; tos[index] === to; index++) {
        const from = froms[index]!;
        const scale = Math.exp(scales[from]! - scales[to - 1]!);
        for (let tag = 0; tag < outside; tag++) {
          forward[here + tag]! += entering[from * width + tag]! * scores[index * width + tag]! * scale;
        }
      }
      let total = 0;
      for (let state = 0; state < width; state++) total += forward[here + state]!;
      for (let state = 0; state < width; state++) forward[here + state]! /= total;
      scales[to] = scales[to - 1]! + Math.log(total);
    }

    const backward = new Float64Array(width).fill(1);
    const leaving = new Float64Array(length * width);
    for (let to = length, index = froms.length - 1; to > 0; to--) {
      for (; index >= 0 && tos[index] === to; index--) {
        const from = froms[index]!;
        const scale = Math.exp(scales[from]! - scales[to]!);
        for (let tag = 0; tag < outside; tag++) {
          const rest = scores[index * width + tag]! * backward[tag]! * scale;
          leaving[from * width + tag]! += rest;
          scores[index * width + tag] = entering[from * width + tag]! * rest;
        }
      }
      const last = (to - 1) * width;
      const untagged = backward[outside]! * Math.exp(scales[to - 1]! - scales[to]!);
      for (let state = 0; state < width; state++) backward[state] = untagged;
      for (let tag = 0; tag < outside; tag++) {
        const mass = leaving[last + tag]!;
        for (let state = 0; mass > 0 && state < width; state++) {
          const rest = step[state * width + tag]! * mass;
          backward[state]! += rest;
          if (steps) steps[state * width + tag]! += forward[last + state]! * rest;
        }
      }
    }
  }
}

/** Blanks a random share of `features[from..to)`. */
function hide(features: Int32Array, from: number, to: number, random: () => number): void {
  let state = (random() * 2 ** 32) | 0;
  for (let i = from; i < to; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    if (state >>> 24 < DROPOUT * 256) features[i] = 0;
  }
}
