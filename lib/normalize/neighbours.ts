import type { GramIndex } from './grams';
import type { Habits } from './habits';
import type { Entry } from './lexicon';

/** A stem as weighted grams. */
export interface Probe {
  stem: string;
  grams: number[];
  /** The sum of the squared weights. */
  mass: number;
}

export interface Neighbour {
  entry: Entry;
  /** The cosine of the two stems. */
  similarity: number;
}

/** How many index cells one search may read. Common grams, which say least, are the ones left out. */
const BUDGET = 25_000;
const UNKNOWN_GRAM = 2;
const LEVELS = 256;

/** Nearest entries by TF-IDF, in which modifiers weigh little. */
export class Neighbours {
  /** Each gram's weight, squared. */
  readonly weights: Float32Array;
  /** Two numbers for each entry, side by side so that one read fetches both: a search's running sum, and its mass. */
  readonly #cells: Float32Array;
  /** The entries that a search has reached, and the rough cosine of each, from 0 to `LEVELS`. */
  readonly #touched: Int32Array;
  readonly #levels: Uint16Array;
  /** The weights of the latest probe's grams, and 0 for all others. */
  readonly #probed: Float32Array;
  #latest: number[] = [];

  constructor(
    private readonly index: GramIndex,
    private readonly entries: readonly Entry[],
    habits: Habits,
  ) {
    this.weights = new Float32Array(index.size).map((_, gram) => {
      const rarity = Math.log(1 + entries.length / (index.entriesWith(gram).length + 10)) ** 0.7;
      return (rarity * index.substance(gram) * (0.2 + 0.8 * habits.relevance(gram))) ** 2;
    });
    this.#cells = new Float32Array(entries.length * 2);
    for (let id = 0; id < entries.length; id++) this.#cells[2 * id + 1] = index.weigh(id, this.weights);
    this.#levels = new Uint16Array(entries.length);
    this.#touched = new Int32Array(entries.length);
    this.#probed = new Float32Array(index.size);
  }

  /** Starts a search. A probe serves until the next one is made. */
  probe(stem: string): Probe {
    const { grams, unknown } = this.index.read(stem);
    for (const gram of this.#latest) this.#probed[gram] = 0;
    for (const gram of (this.#latest = grams)) this.#probed[gram] = this.weights[gram]!;
    return { stem, grams, mass: grams.reduce((sum, gram) => sum + this.weights[gram]!, unknown * UNKNOWN_GRAM) };
  }

  has(gram: number): boolean {
    return this.#probed[gram]! > 0;
  }

  /** The weight of the grams that the entry numbered `id` shares with the probe. */
  shared(id: number): number {
    return this.index.weigh(id, this.#probed);
  }

  mass(id: number): number {
    return this.#cells[2 * id + 1]!;
  }

  /** The cosine of the probe and the entry numbered `id`. */
  similarity(probe: Probe, id: number): number {
    return this.shared(id) / Math.sqrt(probe.mass * this.mass(id));
  }

  /** The `count` entries most like `probe`, nearest first, among those whose id is set in `wanted`. */
  nearest(probe: Probe, count: number, wanted: Uint8Array): Neighbour[] {
    const [touched, levels] = [this.#touched, this.#levels];
    let size = 0;
    let budget = BUDGET;
    const lists = probe.grams.map((gram) => ({ ids: this.index.entriesWith(gram), weight: this.weights[gram]! }));
    for (const { ids, weight } of lists.sort((a, b) => a.ids.length - b.ids.length)) {
      if ((budget -= ids.length) < 0 && size >= count) break;
      size = this.#spread(ids, weight, wanted, size);
    }

    // A histogram of the rough cosines gives the cut, with no sort of thousands of entries.
    const histogram = this.#grade(size, probe.mass);
    let cut = LEVELS;
    for (let above = histogram[cut]!; cut > 0 && above < count * 2;) above += histogram[--cut]!;

    const found: { id: number; similarity: number }[] = [];
    for (let at = 0; at < size; at++) {
      if (levels[at]! < cut || (levels[at] === cut && found.length >= count * 4)) continue;
      found.push({ id: touched[at]!, similarity: this.similarity(probe, touched[at]!) });
    }
    return found
      .sort((a, b) => b.similarity - a.similarity || a.id - b.id)
      .slice(0, count)
      .map(({ id, similarity }) => ({ entry: this.entries[id]!, similarity }));
  }

  /** Adds `weight` to the sums of `ids`. `size` entries have been reached so far, and it gives the new number. */
  #spread(ids: Int32Array, weight: number, wanted: Uint8Array, size: number): number {
    const [cells, touched] = [this.#cells, this.#touched];
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at]!;
      if (!wanted[id]) continue;
      if (cells[2 * id] === 0) touched[size++] = id;
      cells[2 * id]! += weight;
    }
    return size;
  }

  /** Turns the sums into levels and clears them. Gives how many entries are at each level. */
  #grade(size: number, mass: number): Int32Array {
    const [cells, touched, levels] = [this.#cells, this.#touched, this.#levels];
    const histogram = new Int32Array(LEVELS + 1);
    for (let at = 0; at < size; at++) {
      const cell = 2 * touched[at]!;
      const level = Math.min(LEVELS, ((LEVELS * cells[cell]!) / Math.sqrt(mass * cells[cell + 1]!)) | 0);
      levels[at] = level;
      histogram[level]!++;
      cells[cell] = 0;
    }
    return histogram;
  }
}
