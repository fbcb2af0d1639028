import { LONGEST_SPAN } from './reading';

/** A token has three scores for each tag: as the first of a span, as the last, and as a member. */
export const ROLES = 3;
export const [FIRST, LAST, MEMBER] = [0, 1, 2];

/** Keeps products of exponentials finite. */
const LARGEST_SCORE = 40;

/**
 * Forward-backward over one line for a linear-chain CRF, in time linear in its length. Rows have a column for each
 * tag and a last one: in `scores` it is what all tags share, and among states it is "untagged", which scores 0.
 */
export class Chain {
  readonly #width: number;
  #length = 0;
  #capacity = 0;
  /** Laid out as `scores`. A member's is divided by its position's scale, so that every product is a probability. */
  #potentials = new Float64Array(0);
  // For each position and tag: the mass that may open a span there, is inside one, and has closed one just before.
  #entering = new Float64Array(0);
  #inside = new Float64Array(0);
  #closed = new Float64Array(0);
  // The mass of the rest of the line, from inside a span and from a closed one.
  #afterInside = new Float64Array(0);
  #afterClosed = new Float64Array(0);
  #scales = new Float64Array(0);

  constructor(width: number) {
    this.#width = width;
  }

  #reserve(length: number): void {
    this.#length = length;
    if (length < this.#capacity) return;
    this.#capacity = 2 * length + 2;
    const rows = (count = 1) => new Float64Array(this.#capacity * this.#width * count);
    this.#potentials = rows(ROLES);
    [this.#entering, this.#inside, this.#closed] = [rows(), rows(), rows()];
    [this.#afterInside, this.#afterClosed] = [rows(), rows()];
    this.#scales = new Float64Array(this.#capacity);
  }

  /** `steps` holds the exponential of the score of going from each state straight into each tag. */
  run(length: number, scores: Float64Array, steps: Float64Array): void {
    this.#reserve(length);
    const width = this.#width;
    const tags = width - 1;
    const potentials = this.#potentials;
    const entering = this.#entering;
    const inside = this.#inside;
    const closed = this.#closed;
    for (let row = 0; row < length * ROLES * width; row += width) {
      const shared = scores[row + tags]!;
      for (let tag = 0; tag < tags; tag++) {
        potentials[row + tag] = Math.exp(Math.min(scores[row + tag]! + shared, LARGEST_SCORE));
      }
    }
    closed.fill(0, 0, tags);
    closed[tags] = 1;
    for (let i = 0; i < length; i++) {
      const here = i * width;
      const roles = here * ROLES;
      let untagged = 0;
      for (let state = 0; state < width; state++) untagged += closed[here + state]!;
      let total = untagged;
      for (let tag = 0; tag < tags; tag++) {
        let mass = 0;
        for (let state = 0; state < width; state++) mass += closed[here + state]! * steps[state * width + tag]!;
        mass = entering[here + tag] = mass * potentials[roles + tag]!;
        mass = (mass + (i ? inside[here - width + tag]! : 0)) * potentials[roles + MEMBER * width + tag]!;
        inside[here + tag] = mass;
        total += closed[here + width + tag] = mass * potentials[roles + LAST * width + tag]!;
      }
      const scale = (this.#scales[i] = 1 / total);
      for (let tag = 0; tag < tags; tag++) {
        inside[here + tag]! *= scale;
        closed[here + width + tag]! *= scale;
        potentials[roles + MEMBER * width + tag]! *= scale;
      }
      closed[here + width + tags] = untagged * scale;
    }
    this.#backward(steps);
  }

  #backward(steps: Float64Array): void {
    const width = this.#width;
    const tags = width - 1;
    const length = this.#length;
    const potentials = this.#potentials;
    const afterInside = this.#afterInside;
    const afterClosed = this.#afterClosed;
    afterClosed.fill(1, length * width, (length + 1) * width);
    for (let i = length - 1; i >= 0; i--) {
      const here = i * width;
      const roles = here * ROLES;
      const untagged = afterClosed[here + width + tags]! * this.#scales[i]!;
      for (let state = 0; state < width; state++) afterClosed[here + state] = untagged;
      for (let tag = 0; tag < tags; tag++) {
        let rest = potentials[roles + LAST * width + tag]! * afterClosed[here + width + tag]!;
        if (i + 1 < length)
          rest += potentials[roles + (ROLES + MEMBER) * width + tag]! * afterInside[here + width + tag]!;
        afterInside[here + tag] = rest;
        rest *= potentials[roles + tag]! * potentials[roles + MEMBER * width + tag]!;
        for (let state = 0; state < width; state++) afterClosed[here + state]! += steps[state * width + tag]! * rest;
      }
    }
  }

  /** Subtracts `share` of the probability of each token's roles from `gradient`, which is laid out as `scores`. */
  subtractExpected(gradient: Float64Array, share: number): void {
    const width = this.#width;
    const potentials = this.#potentials;
    for (let here = 0; here < this.#length * width; here += width) {
      const roles = here * ROLES;
      for (let tag = 0; tag < width - 1; tag++) {
        const rest = share * this.#afterInside[here + tag]!;
        gradient[roles + tag]! -= this.#entering[here + tag]! * potentials[roles + MEMBER * width + tag]! * rest;
        gradient[roles + LAST * width + tag]! -=
          share * this.#closed[here + width + tag]! * this.#afterClosed[here + width + tag]!;
        gradient[roles + MEMBER * width + tag]! -= this.#inside[here + tag]! * rest;
      }
    }
  }

  /** The starts, as bits counted back from `to`, of the spans that end there with at least the probability `least`. */
  startsOf(to: number, least: number, running: Float64Array): number {
    const width = this.#width;
    const tags = width - 1;
    const potentials = this.#potentials;
    let left = 0;
    for (let tag = 0; tag < tags; tag++) {
      running[tag] = potentials[((to - 1) * ROLES + LAST) * width + tag]! * this.#afterClosed[to * width + tag]!;
      left += running[tag]! * this.#inside[(to - 1) * width + tag]!;
    }
    let starts = 0;
    for (let from = to - 1; left >= least && from >= 0 && to - from <= LONGEST_SPAN; from--) {
      let probability = 0;
      for (let tag = 0; tag < tags; tag++) {
        running[tag]! *= potentials[(from * ROLES + MEMBER) * width + tag]!;
        probability += running[tag]! * this.#entering[from * width + tag]!;
      }
      if (probability >= least) starts |= 1 << (to - from);
      left -= probability;
    }
    return starts;
  }
}
