import { EVIDENCE } from './evidence';

/** One query's contenders, and which of them are right. */
export interface Lesson {
  evidence: Float32Array[];
  right: boolean[];
}

const REASONED = Float64Array.from(Object.values(EVIDENCE));
const INPUTS = REASONED.length;
const HIDDEN = 16;
/** Where each block of the parameters starts: direct weights, the hidden layer, its biases, and its outputs. */
const LAYER = INPUTS;
const BIASES = LAYER + HIDDEN * INPUTS;
const OUTPUTS = BIASES + HIDDEN;
const SIZE = OUTPUTS + HIDDEN;
const EPOCHS = 6;
const BATCH = 16;
const RATE = 0.02;
/** The pull toward the reasoned weights, which a small bank's few lessons cannot overcome. */
const PULL = 1;

export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - most));
  const total = raised.reduce((sum, value) => sum + value, 0);
  return raised.map((value) => value / total);
}

/** Weighs evidence: the reasoned weights, plus a small network that is silent until it has learnt from the banks. */
export class Scorer {
  readonly #parameters = new Float64Array(SIZE);

  constructor() {
    this.#parameters.set(REASONED);
    // Any uneven start will do, and a fixed one gives the same ranking on every run.
    for (let at = LAYER; at < BIASES; at++) this.#parameters[at] = 0.4 * Math.sin(at * at);
  }

  /** From the reasoned weights' score at a `trust` of 0, to the fitted one's at 1. */
  score(evidence: Float32Array, trust: number): number {
    const reasoned = evidence.reduce((sum, value, input) => sum + value * REASONED[input]!, 0);
    return reasoned + trust * (this.#fitted(evidence) - reasoned);
  }

  /** Leaves the hidden layer's activity in `activity`, from `offset` on. */
  #fitted(evidence: Float32Array, activity?: Float64Array, offset = 0): number {
    const parameters = this.#parameters;
    let score = 0;
    for (let input = 0; input < INPUTS; input++) score += parameters[input]! * evidence[input]!;
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = parameters[BIASES + unit]!;
      const row = LAYER + unit * INPUTS;
      for (let input = 0; input < INPUTS; input++) sum += parameters[row + input]! * evidence[input]!;
      if (activity) activity[offset + unit] = sum;
      if (sum > 0) score += sum * parameters[OUTPUTS + unit]!;
    }
    return score;
  }

  /** Fits the parameters by Adam on the softmax loss, pausing after each batch. */
  *learn(lessons: readonly Lesson[]): Generator<void> {
    const parameters = this.#parameters;
    const start = parameters.slice();
    const [gradient, mean, spread] = [new Float64Array(SIZE), new Float64Array(SIZE), new Float64Array(SIZE)];
    const steps = EPOCHS * Math.floor(lessons.length / BATCH);
    let next = 0;
    for (let step = 1; step <= steps; step++) {
      gradient.fill(0);
      for (let count = 0; count < BATCH; count++) this.#addGradient(lessons[next++ % lessons.length]!, gradient);
      const rate = (RATE * (1 - step / (steps + 1)) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
      for (let at = 0; at < SIZE; at++) {
        const slope = gradient[at]! / BATCH + (PULL / lessons.length) * (parameters[at]! - start[at]!);
        mean[at] = 0.9 * mean[at]! + 0.1 * slope;
        spread[at] = 0.99 * spread[at]! + 0.01 * slope * slope;
        parameters[at]! -= (rate * mean[at]!) / (Math.sqrt(spread[at]!) + 1e-6);
      }
      yield;
    }
  }

  #addGradient({ evidence, right }: Lesson, gradient: Float64Array): void {
    const activity = new Float64Array(evidence.length * HIDDEN);
    const chances = softmax(evidence.map((values, at) => this.#fitted(values, activity, at * HIDDEN)));
    const onRight = chances.reduce((sum, chance, at) => sum + (right[at] ? chance : 0), 1e-12);
    evidence.forEach((values, at) => {
      const error = chances[at]! - (right[at] ? chances[at]! / onRight : 0);
      if (Math.abs(error) < 0.003) return;
      for (let input = 0; input < INPUTS; input++) gradient[input]! += error * values[input]!;
      for (let unit = 0; unit < HIDDEN; unit++) {
        const active = activity[at * HIDDEN + unit]!;
        if (active <= 0) continue;
        const back = error * this.#parameters[OUTPUTS + unit]!;
        gradient[OUTPUTS + unit]! += error * active;
        gradient[BIASES + unit]! += back;
        const row = LAYER + unit * INPUTS;
        for (let input = 0; input < INPUTS; input++) gradient[row + input]! += back * values[input]!;
      }
    });
  }
}
