import { proposeValue } from '@/lib/core/cues';
import { ShokenError } from '@/lib/core/errors';
import type { Guideline } from '@/lib/core/guideline';
import { relabel } from '@/lib/core/place';
import { checkSpans } from '@/lib/core/rules';
import { newId, overlapping, sameExtent, sameSpan, type Mark, type Span } from '@/lib/core/spans';
import { makeStep, type Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import { refusalMessages } from '@/lib/i18n/search';
import type { BulkAction, Target } from './schemas';

export const refusal = (code: keyof typeof refusalMessages) => new ShokenError(code, refusalMessages[code], 409);

/**
 * `wanted` as a span, made from `old` if that has its extent. Without a value of its own or of `old`'s, it takes the one that
 * its sentence gives. Throws if it would break any rule, as a draft may but the corpus may not.
 */
export function spanFor(guideline: Guideline, text: Text, spans: readonly Span[], wanted: Mark, old?: Span): Span {
  const base = old ?? { ...wanted, id: newId(), origin: 'bulk' };
  const span = relabel(guideline, text, base, { tag: wanted.tag, attributes: wanted.attributes, origin: 'bulk' });
  const attribute = guideline.tag(span.tag)?.attribute;
  if (attribute && old?.tag !== span.tag && !guideline.valueOf(span) && !guideline.tnm(span.tag, text.of(span))) {
    const value = proposeValue(guideline, text, span, spans)?.value;
    if (value) span.attributes[attribute.name] = value;
  }
  const [broken] = checkSpans(guideline, text, [span]);
  if (broken) throw new ShokenError(broken.rule, broken.message, 422);
  return span;
}

/** The step that `action` makes at one result. Throws if it is refused there. */
export function planEdit(
  guideline: Guideline,
  text: Text,
  spans: readonly Span[],
  target: Target,
  action: BulkAction,
): Step {
  const [old] = overlapping(spans, target);
  if (target.span ? !old || !sameSpan(old, target.span) : old && sameExtent(old, target)) throw refusal('clash');
  if (old && !sameExtent(old, target)) throw refusal('cuts-span');

  let changed: Span;
  if (action.name === 'tag') {
    const { start, end } = target;
    const name = guideline.attributeOf(action.tag)?.name;
    const attributes = name && action.value ? { [name]: action.value } : {};
    changed = spanFor(guideline, text, spans, { start, end, tag: action.tag, attributes }, old);
  } else if (!old) throw refusal('no-span');
  else if (action.name === 'delete') return makeStep([old], []);
  else {
    const { concepts } = action;
    if (!guideline.takesConcepts(old, text.of(old))) throw refusal('no-concept');
    const question = old.tag === guideline.pendingTag ? old.question : undefined;
    changed = { ...old, question, concepts: concepts.length ? concepts : undefined, noneFits: !concepts.length };
  }
  if (old && sameSpan(old, changed)) throw refusal('unchanged');
  return makeStep(old ? [old] : [], [changed]);
}
