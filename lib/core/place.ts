import type { Localized } from '@/lib/i18n/locale';
import { ruleMessages } from '@/lib/i18n/rules';
import { fitted, pieceOf, remainder } from './cut';
import type { Guideline } from './guideline';
import { CORRECTION, covers, newId, overlapping, sameExtent, type Span } from './spans';
import { makeStep, type Step } from './steps';
import type { Extent, Text } from './text';

export type Placement =
  | {
      /** `cut`: priority shortened or removed a span, the new one or an old one. */
      outcome: 'added' | 'relabelled' | 'replaced' | 'cut';
      step: Step;
      /** What became of the new span: itself, or its pieces. */
      placed: Span[];
    }
  | { outcome: 'refused'; rule: 'no-nesting' | 'bad-extent'; message: Localized };

/** `span` under another tag, keeping whatever still applies. `changes.attributes` are added to those. */
export function relabel(
  guideline: Guideline,
  text: Text,
  span: Span,
  changes: Pick<Span, 'tag'> & Partial<Span>,
): Span {
  const names = [CORRECTION, guideline.attributeOf(changes.tag)?.name];
  const carried = Object.entries(span.attributes).filter(([name]) => names.includes(name));
  const { question, guess, kept, ...bare } = span;
  const becomesPending = changes.tag === guideline.pendingTag;
  const base = changes.tag === span.tag ? span : becomesPending ? { ...bare, guess: [span.tag] } : bare;
  const attributes = { ...Object.fromEntries(carried), ...changes.attributes };
  return fitted(guideline, text, { ...base, ...changes, id: span.id, attributes });
}

/**
 * The step that puts a new span among the sorted `spans`, by the guideline's priorities.
 * With `keepWhole`, the new span stays whole and whatever it overlaps goes.
 * A `wanted` span with the id of an existing one moves that span.
 */
export function placeSpan(
  guideline: Guideline,
  text: Text,
  spans: readonly Span[],
  wanted: Span,
  { keepWhole = false } = {},
): Placement {
  const extent = text.snap(text.trim(wanted));
  if (extent.start >= extent.end) return { outcome: 'refused', rule: 'bad-extent', message: ruleMessages.blank };
  const span = fitted(guideline, text, { ...wanted, ...extent });
  const moved = spans.filter(({ id }) => id === span.id);
  const met = overlapping(spans, span).filter(({ id }) => id !== span.id);
  const result = (outcome: Exclude<Placement['outcome'], 'refused'>, gone: Span[], placed: Span[], rest: Span[] = []) =>
    ({ outcome, step: makeStep([...moved, ...gone], [...placed, ...rest]), placed }) satisfies Placement;

  const [first] = met;
  if (!first) return result('added', [], [span]);
  if (sameExtent(first, span)) return result('relabelled', met, [relabel(guideline, text, first, span)]);
  const isPending = span.tag === guideline.pendingTag;
  if (keepWhole || (isPending && met.every((old) => covers(span, old)))) {
    const guess = [...new Set(met.flatMap((old) => (old.tag === span.tag ? (old.guess ?? []) : [old.tag])))];
    return result('replaced', met, [isPending && guess.length ? { ...span, guess } : span]);
  }

  const rank = (old: Span) => guideline.priority(old.tag) - guideline.priority(span.tag);
  const rival = met.find((old) => rank(old) === 0 && !covers(span, old));
  if (rival) return { outcome: 'refused', rule: 'no-nesting', message: ruleMessages.overlap(span.tag, rival.tag) };

  const pieces = (whole: Span, holes: readonly Extent[]) =>
    remainder(guideline, text, whole, holes).map((piece, index) => ({
      ...pieceOf(guideline, text, whole, piece),
      id: index === 0 ? whole.id : newId(),
    }));
  const stronger = met.filter((old) => rank(old) > 0);
  const placed = stronger.length ? pieces(span, stronger) : [span];
  if (!placed.length) {
    return { outcome: 'refused', rule: 'no-nesting', message: ruleMessages.nothingLeft(span.tag, stronger[0]!.tag) };
  }
  const gone = met.filter((old) => rank(old) <= 0 && overlapping(placed, old).length);
  const rest = gone.filter((old) => rank(old) < 0).flatMap((old) => pieces(old, overlapping(placed, old)));
  return result(met.every((old) => rank(old) === 0) ? 'replaced' : 'cut', gone, placed, rest);
}
