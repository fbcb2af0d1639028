import { ruleMessages } from '@/lib/i18n/rules';
import { ShokenError } from './errors';
import type { Guideline } from './guideline';
import { badExtent, blocksSaving, checkSpans, requireExtent } from './rules';
import { byPosition, newId, overlapping, sameExtent, sameSpan, type Span } from './spans';
import type { Text } from './text';

/** One edit. It holds the spans that it removes as they were, so it can be inverted and can tell when it is stale. */
export interface Step {
  id: string;
  remove: Span[];
  add: Span[];
}

export const makeStep = (remove: Span[], add: Span[]): Step => ({ id: newId(), remove, add });

export const invertStep = (step: Step): Step => makeStep(step.add, step.remove);

/** The step that turns one set of spans into another. */
export function stepBetween(from: readonly Span[], to: readonly Span[]): Step {
  const missingFrom = (spans: readonly Span[]) => {
    const byId = new Map(spans.map((span) => [span.id, span]));
    return (span: Span) => !byId.has(span.id) || !sameSpan(span, byId.get(span.id)!);
  };
  return makeStep(from.filter(missingFrom(to)), to.filter(missingFrom(from)));
}

/**
 * The spans after `step`, in order. `spans` must be in order, and hold at least those that the step names or touches.
 * Throws `clash` if a span that it removes has changed, or else the name of the rule that it would break.
 */
export function applyStep(guideline: Guideline, text: Text, spans: readonly Span[], step: Step): Span[] {
  const clash = () => new ShokenError('clash', ruleMessages.clash, 409);
  const removed = new Map(step.remove.map((span) => [span.id, span]));
  const added = new Set(step.add.map((span) => span.id));
  const kept = spans.filter((span) => {
    const expected = removed.get(span.id);
    if (expected ? !sameSpan(expected, span) : added.has(span.id)) throw clash();
    return !expected;
  });
  if (spans.length - kept.length !== step.remove.length || added.size !== step.add.length) throw clash();

  for (const span of step.add) {
    // Imported spans keep their edges exactly, so only other spans must be whole graphemes.
    const exact = span.origin === 'import' || step.remove.some((old) => sameExtent(old, span));
    requireExtent(text, span);
    if (!exact && !sameExtent(span, text.snap(span))) throw badExtent(span);
  }
  const touched = new Set(step.add.flatMap((span) => overlapping(kept, span)));
  const broken = checkSpans(guideline, text, [...touched, ...step.add]).find(blocksSaving);
  if (broken) throw new ShokenError(broken.rule, broken.message, 422);
  return kept.concat(step.add).sort(byPosition);
}
