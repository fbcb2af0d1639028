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

/** Nearest entries by TF-IDF, in which modifiers weigh little. */
export class Neighbours {
  /** Each gram's weight, squared. */
  readonly weights: Float32Array;
  readonly #masses: Float32Array;
  readonly #sums: Float32Array;
  readonly #touched: Int32Array;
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
    this.#masses = new Float32Array(entries.length).map((_, id) => index.weigh(id, this.weights));
    this.#sums = new Float32Array(entries.length);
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

  /** The weight of the grams that `entry` shares with the probe. */
  shared(entry: Entry): number {
    return this.index.weigh(entry.id, this.#probed);
  }

  mass(entry: Entry): number {
    return this.#masses[entry.id]!;
  }

  /** The `count` entries most like `probe`, nearest first, among those whose id is set in `wanted`. */
  nearest(probe: Probe, count: number, wanted: Uint8Array): Neighbour[] {
    const sums = this.#sums;
    let size = 0;
    let budget = BUDGET;
    const lists = probe.grams.map((gram) => ({ ids: this.index.entriesWith(gram), weight: this.weights[gram]! }));
    for (const { ids, weight } of lists.sort((a, b) => a.ids.length - b.ids.length)) {
      if ((budget -= ids.length) < 0 && size >= count) break;
      for (let at = 0; at < ids.length; at++) {
        const id = ids[at]!;
        if (!wanted[id]) continue;
        if (sums[id] === 0) this.#touched[size++] = id;
        sums[id]! += weight;
      }
    }

    // A histogram of the rough cosines gives the cut, with no sort of thousands of entries.
    const [touched, masses] = [this.#touched, this.#masses];
    const histogram = new Int32Array(257);
    for (let at = 0; at < size; at++) {
      const id = touched[at]!;
      sums[id] = Math.min(256, Math.floor((256 * sums[id]!) / Math.sqrt(probe.mass * masses[id]!)));
      histogram[sums[id]]!++;
    }
    let cut = 256;
    for (let above = histogram[cut]!; cut > 0 && above < count * 2;) above += histogram[--cut]!;

    const found: { id: number; similarity: number }[] = [];
    for (let at = 0; at < size; at++) {
      const id = touched[at]!;
      if (sums[id]! > cut || (sums[id] === cut && found.length < count * 4)) {
        const similarity = this.index.weigh(id, this.#probed) / Math.sqrt(probe.mass * masses[id]!);
        found.push({ id, similarity });
      }
      sums[id] = 0;
    }
    return found
      .sort((a, b) => b.similarity - a.similarity || a.id - b.id)
      .slice(0, count)
      .map(({ id, similarity }) => ({ entry: this.entries[id]!, similarity }));
  }
}
