import { IntMap } from './int-map';

/** Bounds memory. Features that first matter after this many others are rare ones. */
const MAX_ROWS = 250_000;
/** A gradient below this moves no weight, and one below `FIRST_GRADIENT` gives a feature no row. */
const LEAST_GRADIENT = 0.004;
const FIRST_GRADIENT = 0.05;
/** Keeps a feature's first steps small. */
const DAMPING = 0.3;
/** Stored weights are whole multiples of this. */
const QUANTUM = 1 / 256;

export interface StoredWeights {
  width: number;
  rows: Int32Array;
  values: Int16Array;
}

function resized(old: Float32Array, length: number): Float32Array<ArrayBuffer> {
  const larger = new Float32Array(length);
  larger.set(old);
  return larger;
}

/** A row of `width` weights for each hashed feature, learned by AdaGrad. A row is made when it is first needed. */
export class Weights {
  #rows = new IntMap();
  #values: Float32Array;
  #squares: Float32Array;
  #totals = new Float32Array(0);
  #snapshots = 0;
  #bases = new Int32Array(0);
  readonly #columns: Int32Array;

  constructor(
    readonly width: number,
    readonly rate = 0.1,
  ) {
    this.#values = new Float32Array(1024 * width);
    this.#squares = new Float32Array(1024 * width);
    this.#columns = new Int32Array(width);
  }

  static restore({ width, rows, values }: StoredWeights): Weights {
    const weights = new Weights(width);
    weights.#rows = new IntMap(rows);
    weights.#values = new Float32Array(values.length);
    for (let i = 0; i < values.length; i++) weights.#values[i] = values[i]! * QUANTUM;
    return weights;
  }

  store(): StoredWeights {
    const values = new Int16Array((this.#rows.size + 1) * this.width);
    for (let i = 0; i < values.length; i++) values[i] = Math.round(this.#values[i]! / QUANTUM);
    return { width: this.width, rows: this.#rows.slots, values };
  }

  /** Adds `gain` times the rows of `features[from..to)` to `sums`, from `at` on. A feature of 0 stands for none. */
  score(features: Int32Array, from: number, to: number, sums: Float64Array, at: number, gain = 1): void {
    const { width } = this;
    const values = this.#values;
    const rows = this.#rows;
    if (to - from + 7 > this.#bases.length) this.#bases = new Int32Array(2 * (to - from) + 7);
    const bases = this.#bases;
    let count = 0;
    for (let f = from; f < to; f++) {
      const row = features[f] === 0 ? 0 : rows.get(features[f]!);
      if (row !== 0) bases[count++] = row * width;
    }
    // Eight rows at a time take less than half as long. Row 0 is all zeros, and pads the last eight.
    while (count % 8) bases[count++] = 0;
    for (let k = 0; k < count; k += 8) {
      const a = bases[k]!;
      const b = bases[k + 1]!;
      const c = bases[k + 2]!;
      const d = bases[k + 3]!;
      const e = bases[k + 4]!;
      const f = bases[k + 5]!;
      const g = bases[k + 6]!;
      const h = bases[k + 7]!;
      for (let i = 0; i < width; i++) {
        const half = values[a + i]! + values[b + i]! + (values[c + i]! + values[d + i]!);
        sums[at + i]! += gain * (half + (values[e + i]! + values[f + i]! + (values[g + i]! + values[h + i]!)));
      }
    }
  }

  /** Forgets all but the snapshots. */
  clear(): void {
    this.#values.fill(0);
    this.#squares.fill(0);
  }

  /** Counts the present weights toward the mean that `settle` adopts. */
  snapshot(): void {
    const size = (this.#rows.size + 1) * this.width;
    const values = this.#values;
    if (this.#totals.length < size)
      this.#totals = resized(this.#totals, Math.min(values.length, Math.ceil(size * 1.2)));
    const totals = this.#totals;
    for (let i = 0; i < size; i++) totals[i]! += values[i]!;
    this.#snapshots++;
  }

  /** Ends learning on the mean of the snapshots, which is steadier than any one of them. */
  settle(): void {
    const means = (this.#values = this.#totals);
    for (let i = 0; i < means.length; i++) means[i]! /= this.#snapshots;
    this.#totals = this.#squares = new Float32Array(0);
  }

  /** Moves the rows of `features[from..to)` along `gradient`, read from `at` on. */
  update(features: Int32Array, from: number, to: number, gradient: Float64Array, at: number): void {
    const { width, rate } = this;
    const columns = this.#columns;
    let count = 0;
    let largest = 0;
    for (let c = 0; c < width; c++) {
      const size = Math.abs(gradient[at + c]!);
      if (size > LEAST_GRADIENT) columns[count++] = c;
      if (size > largest) largest = size;
    }
    for (let f = from; f < to && count > 0; f++) {
      const feature = features[f]!;
      if (feature === 0) continue;
      const base = (this.#rows.get(feature) || (largest > FIRST_GRADIENT ? this.#addRow(feature) : 0)) * width;
      if (base === 0) continue;
      const values = this.#values;
      const squares = this.#squares;
      for (let k = 0; k < count; k++) {
        const c = columns[k]!;
        const step = gradient[at + c]!;
        values[base + c]! += (rate * step) / Math.sqrt(DAMPING + (squares[base + c]! += step * step));
      }
    }
  }

  /** Sets what a feature is believed to mean before any learning. */
  assume(feature: number, column: number, value: number): void {
    const row = this.#rows.get(feature) || this.#addRow(feature);
    this.#values[row * this.width + column] = value;
  }

  #addRow(feature: number): number {
    const row = this.#rows.size + 1;
    if (row > MAX_ROWS) return 0;
    if ((row + 1) * this.width > this.#values.length) {
      const length = Math.min(this.#values.length * 2, (MAX_ROWS + 1) * this.width);
      this.#values = resized(this.#values, length);
      this.#squares = resized(this.#squares, length);
    }
    this.#rows.set(feature, row);
    return row;
  }
}
