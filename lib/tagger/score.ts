import type { Guideline } from '@/lib/core/guideline';
import { overlapping, type Mark } from '@/lib/core/spans';

export interface Counts {
  gold: number;
  offered: number;
  /** Spans with the same edges and tag on both sides. */
  found: number;
}

export interface Rates {
  precision: number;
  recall: number;
  f1: number;
}

export interface Score {
  /** Only tags that either side uses, in the guideline's order. */
  tags: (Counts & Rates & { tag: string })[];
  /** The micro average. */
  total: Counts & Rates;
  /** Among found spans, how many have the gold value. */
  attributes: { attribute: string; spans: number; right: number; accuracy: number }[];
  /** Key presses and drags for each gold span, starting from the offered spans and from nothing. */
  actions: { withSuggestions: number; byHand: number };
}

const ratio = (part: number, whole: number) => (whole ? part / whole : 0);

function withRates(counts: Counts): Counts & Rates {
  const { gold, offered, found } = counts;
  return {
    ...counts,
    precision: ratio(found, offered),
    recall: ratio(found, gold),
    f1: ratio(2 * found, gold + offered),
  };
}

/** Compares two taggings of each document by exact edges and tag, as seqeval does. Spans are in order and apart. */
export function scoreSpans(
  guideline: Guideline,
  pairs: Iterable<{ gold: readonly Mark[]; offered: readonly Mark[] }>,
): Score {
  const tags = new Map<string, Counts>(guideline.tags.map(({ name }) => [name, { gold: 0, offered: 0, found: 0 }]));
  const total = { gold: 0, offered: 0, found: 0 };
  const attributes = guideline.data.attributes.map(({ name }) => ({ attribute: name, spans: 0, right: 0 }));
  let [withSuggestions, byHand] = [0, 0];
  const count = (tag: string, side: keyof Counts) => {
    if (!tags.has(tag)) tags.set(tag, { gold: 0, offered: 0, found: 0 });
    tags.get(tag)![side]++;
    total[side]++;
  };
  for (const { gold, offered } of pairs) {
    const byExtent = new Map(offered.map((span) => [`${span.start} ${span.end}`, span]));
    for (const span of offered) {
      count(span.tag, 'offered');
      if (!overlapping(gold, span).length) withSuggestions++;
    }
    for (const span of gold) {
      count(span.tag, 'gold');
      const guess = byExtent.get(`${span.start} ${span.end}`);
      const choice = Number(guideline.tag(span.tag)?.attribute?.required ?? false);
      byHand += 2 + choice;
      withSuggestions += guess?.tag === span.tag ? 1 : (guess ? 1 : 2) + choice;
      if (guess?.tag !== span.tag) continue;
      count(span.tag, 'found');
      const row = attributes.find(({ attribute }) => attribute === guideline.attributeOf(span.tag)?.name);
      if (!row || (!choice && !guideline.valueOf(span) && !guideline.valueOf(guess))) continue;
      row.spans++;
      if (guideline.valueOf(span) === guideline.valueOf(guess)) row.right++;
    }
  }
  return {
    tags: [...tags]
      .filter(([, { gold, offered }]) => gold + offered)
      .map(([tag, counts]) => ({ tag, ...withRates(counts) })),
    total: withRates(total),
    attributes: attributes.filter(({ spans }) => spans).map((row) => ({ ...row, accuracy: row.right / row.spans })),
    actions: { withSuggestions: ratio(withSuggestions, total.gold), byHand: ratio(byHand, total.gold) },
  };
}
