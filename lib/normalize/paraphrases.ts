import { setImmediate as pause } from 'node:timers/promises';
import { placeOf, type Entry, type Term } from './lexicon';
import type { Suggestion } from './mentions';
import { dot, nearest, type Embed } from './paper/vectors';

/** Bounds the time to embed them, and to search them. */
const MOST_ENTRIES = 30_000;
/** How many phrases are embedded before the thread attends to other work. */
const AT_ONCE = 8;
const VOTERS = 50;
/** A voter whose cosine is this much under the best has 1/e of its voice. */
const FALL = 0.03;

/** A term of chapter R, or one that a chosen bank gives no code, as a phrase bank may not. */
export const isSymptom = ({ icd10, starterOnly }: Term): boolean => (icd10 ? icd10.startsWith('R') : !starterOnly);

/** The banks' phrases for symptoms, by their meaning to a sentence encoder. It finds those that share no character. */
export class Paraphrases {
  private constructor(
    private readonly entries: readonly Entry[],
    private readonly vectors: readonly Float32Array[],
    private readonly embed: Embed,
  ) {}

  /** `embedRows` sees only the banks' phrases and may keep their vectors. `embed` sees the words of records. */
  static async of(all: readonly Entry[], embedRows: Embed, embed: Embed): Promise<Paraphrases> {
    const entries = all
      .filter(({ listed, labels }) => listed && labels.some(({ term }) => isSymptom(term)))
      .sort((a, b) => placeOf(a) - placeOf(b))
      .slice(0, MOST_ENTRIES);
    const vectors: Float32Array[] = [];
    for (let at = 0; at < entries.length; at += AT_ONCE) {
      vectors.push(...(await embedRows(entries.slice(at, at + AT_ONCE).map(({ phrase }) => phrase))));
      await pause();
    }
    return new Paraphrases(entries, vectors, embed);
  }

  /** The terms of the phrases nearest to `text`, each with its share of their votes. */
  async suggest(text: string): Promise<Suggestion[]> {
    const query = (await this.embed([text]))[0]!;
    const voters = nearest(query, this.vectors, VOTERS).map((at) => ({
      entry: this.entries[at]!,
      voice: Math.exp(dot(query, this.vectors[at]!) / FALL),
    }));
    const total = voters.reduce((sum, { voice }) => sum + voice, 0);
    const found = new Map<Term, Suggestion>();
    for (const { entry, voice } of voters) {
      for (const { term, share } of entry.labels) {
        if (!found.has(term)) found.set(term, { term, entry, score: 0 });
        found.get(term)!.score += (voice * share) / total;
      }
    }
    return [...found.values()];
  }
}
