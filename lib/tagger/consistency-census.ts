import { FoldedText, fold } from '@/lib/core/fold';
import { covers, overlapping, type Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';

const LONGEST_TERM = 40;
/** These two bound the census's memory. The commonest terms are kept. */
const MOST_TERMS = 200_000;
const MOST_SEEN = 2_000_000;
const WORD = /[a-z0-9]/;

/** How one occurrence of a term is tagged: each span as `start end tag`, counted from the occurrence's start. */
type Treatment = string;

interface Occurrence extends Extent {
  /** The term and its length in the original, since only occurrences of one length share offsets. */
  key: string;
  treatment: Treatment;
  /** A span runs over one of its edges, so no other occurrence can be tagged like it. */
  crossed: boolean;
}

/** An occurrence of a term that is tagged otherwise than most. */
export interface Deviation extends Extent {
  /** The usual spans, placed here. They have no attributes. */
  usual: Mark[];
  /** How many occurrences are tagged the usual way, this way, and in all. */
  counts: { usual: number; same: number; total: number };
}

/**
 * Counts how every tagged term is tagged wherever it stands. It holds no document: give it all of them with `learn`,
 * then again with `count`, and then ask about any.
 */
export class Census {
  readonly #terms = new Map<string, number>();
  /** A trie of the terms: the child of each node and character. */
  readonly #children = new Map<number, number>();
  readonly #ends = new Set<number>();
  readonly #treatments = new Map<string, Map<Treatment, number>>();

  learn(text: Text, spans: readonly Mark[]): void {
    for (const span of spans) {
      if (span.end - span.start > LONGEST_TERM) continue;
      const term = fold(text.of(span));
      const seen = this.#terms.get(term) ?? 0;
      if (seen || this.#terms.size < MOST_SEEN) this.#terms.set(term, seen + 1);
    }
  }

  count(text: Text, spans: readonly Mark[]): void {
    if (this.#terms.size) this.#plant();
    for (const { key, treatment, crossed } of this.#occurrences(text, spans)) {
      let counts = this.#treatments.get(key);
      if (!counts) this.#treatments.set(key, (counts = new Map<Treatment, number>()));
      const counted = crossed ? `!${treatment}` : treatment;
      counts.set(counted, (counts.get(counted) ?? 0) + 1);
    }
  }

  /** The occurrences that depart from their term's usual treatment, and those that follow it, with how many others do. */
  judge(text: Text, spans: readonly Mark[]): { deviations: Deviation[]; support: (Extent & { others: number })[] } {
    const deviations: Deviation[] = [];
    const support: (Extent & { others: number })[] = [];
    for (const { start, end, key, treatment, crossed } of this.#occurrences(text, spans)) {
      const all = [...(this.#treatments.get(key) ?? [])];
      const same = all.find(([other]) => other === (crossed ? `!${treatment}` : treatment))?.[1] ?? 1;
      const total = all.reduce((sum, [, count]) => sum + count, 0);
      if (!crossed) support.push({ start, end, others: same - 1 });
      const [usual, most] = all.reduce(
        (best, next) => (next[1] > best[1] && next[0][0] !== '!' ? next : best),
        ['', 0],
      );
      if (most <= same) continue;
      const marks = (usual ? usual.split(',') : []).map((piece): Mark => {
        const [from, to, tag] = piece.split(' ');
        return { start: start + Number(from), end: start + Number(to), tag: tag!, attributes: {} };
      });
      // That a run of characters is usually untagged says nothing about a span that only touches it.
      if (marks.length || !crossed) deviations.push({ start, end, usual: marks, counts: { usual: most, same, total } });
    }
    return { deviations, support };
  }

  #plant(): void {
    for (const [term] of [...this.#terms].sort((a, b) => b[1] - a[1]).slice(0, MOST_TERMS)) {
      let node = 0;
      for (let at = 0; at < term.length; at++) {
        const edge = node * 0x10000 + term.charCodeAt(at);
        if (!this.#children.has(edge)) this.#children.set(edge, this.#children.size + 1);
        node = this.#children.get(edge)!;
      }
      this.#ends.add(node);
    }
    this.#terms.clear();
  }

  /** Every occurrence of a term, except inside a longer span or a longer Latin word. */
  *#occurrences(text: Text, spans: readonly Mark[]): Generator<Occurrence> {
    const folded = new FoldedText(text.value);
    const { value } = folded;
    const withinWord = (at: number) => WORD.test(value.charAt(at - 1)) && WORD.test(value.charAt(at));
    for (let from = 0; from < value.length; from++) {
      for (let to = from + 1, node: number | undefined = 0; to <= value.length; to++) {
        node = this.#children.get(node * 0x10000 + value.charCodeAt(to - 1));
        if (node === undefined) break;
        if (!this.#ends.has(node)) continue;
        const extent = folded.original(from, to);
        const met = overlapping(spans, extent);
        const exact = met[0] && covers(extent, met[0]) && covers(met[0], extent);
        if (!exact && (withinWord(from) || withinWord(to) || (met[0] && covers(met[0], extent)))) continue;
        yield {
          ...extent,
          key: `${extent.end - extent.start} ${value.slice(from, to)}`,
          treatment: met.map(({ start, end, tag }) => `${start - extent.start} ${end - extent.start} ${tag}`).join(),
          crossed: met.some((span) => !covers(extent, span)),
        };
      }
    }
  }
}
