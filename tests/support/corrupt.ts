import type { Guideline } from '@/lib/core/guideline';
import { overlapping, type Mark } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';

export const CORRUPTIONS = ['tag', 'edges', 'missed', 'value'] as const;
export type Corruption = (typeof CORRUPTIONS)[number];

/** Spoils a `share` of a document's spans, each in one of `ways`. `spoiled` covers each one as it was and as it is. */
export function corrupt(
  guideline: Guideline,
  document: { text: string; spans: readonly Mark[] },
  random: () => number,
  share: number,
  ways: readonly Corruption[] = CORRUPTIONS,
): { spans: Mark[]; spoiled: Extent[] } {
  const text = new Text(document.text);
  const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];
  const spans: Mark[] = [];
  const spoiled: Extent[] = [];

  function revalued(span: Mark, tag: string): Mark {
    const attribute = guideline.attributeOf(tag);
    const value = pick(attribute?.values.filter(({ name }) => name !== guideline.valueOf(span)) ?? []);
    return { ...span, tag, attributes: value ? { [attribute!.name]: value.name } : {} };
  }
  function variants(span: Mark, way: Corruption): Mark[][] {
    if (way === 'missed') return [[]];
    if (way === 'value') return guideline.valueOf(span) ? [[revalued(span, span.tag)]] : [];
    if (way === 'tag') {
      const others = guideline.tags.filter(({ name }) => name !== span.tag && name !== guideline.pendingTag);
      return others.map(({ name }) => [revalued(span, name)]);
    }
    return [-2, -1, 1, 2]
      .flatMap((by) => [
        { ...span, start: span.start + by },
        { ...span, end: span.end + by },
      ])
      .filter(({ start, end }) => start >= (spans.at(-1)?.end ?? 0) && start < end && end <= text.length)
      .filter((moved) => overlapping(document.spans, moved).length === 1)
      .map((moved) => [moved]);
  }

  for (const span of document.spans) {
    const possible = random() < share ? ways.map((way) => variants(span, way)).filter((all) => all.length) : [];
    const instead = pick(pick(possible) ?? []);
    spans.push(...(instead ?? [span]));
    const { start, end } = instead?.[0] ?? span;
    if (instead) spoiled.push({ start: Math.min(start, span.start), end: Math.max(end, span.end) });
  }
  return { spans, spoiled };
}
