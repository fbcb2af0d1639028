import { proposeValue } from '@/lib/core/cues';
import { fitted, pieceOf } from '@/lib/core/cut';
import { ShokenError } from '@/lib/core/errors';
import type { Guideline } from '@/lib/core/guideline';
import { relabel } from '@/lib/core/place';
import { badExtent, checkSpans } from '@/lib/core/rules';
import { EXCERPT_REACH } from '@/lib/core/rulings';
import { covers, newId, overlapping, sameExtent, type Span } from '@/lib/core/spans';
import { makeStep, type Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import { pendingErrors } from '@/lib/i18n/pending-errors';
import { ruleMessages } from '@/lib/i18n/rules';
import type { Part, RulingRequest } from './schemas';

export const alreadySettled = () => new ShokenError('not-waiting', pendingErrors.notWaiting, 409);

/** Refuses a ruling that could fit no occurrence. */
export function checkRuling(guideline: Guideline, ruling: Pick<RulingRequest, 'tag' | 'concepts' | 'noneFits'>): void {
  const { tag, concepts, noneFits } = ruling;
  if (tag !== undefined && (!guideline.tag(tag) || tag === guideline.pendingTag)) {
    const tags = guideline.tags.filter(({ name }) => name !== guideline.pendingTag).map(({ name }) => name);
    throw new ShokenError('unknown-tag', ruleMessages.unknownTag(tag, tags.join(', ')), 422);
  }
  if ((concepts?.length || noneFits) && !guideline.tag(tag ?? '')?.concepts) {
    throw new ShokenError('attribute-value', ruleMessages.noConcept(tag ?? guideline.pendingTag), 422);
  }
}

/** One of the spans that `span` becomes, without its value. A part that is still Pending goes on asking. */
function partOf(guideline: Guideline, text: Text, span: Span, part: Part, tag: string): Span {
  const reach = {
    start: Math.max(0, span.start - EXCERPT_REACH),
    end: Math.min(text.length, span.end + EXCERPT_REACH),
  };
  if (part.start >= part.end || !covers(reach, part)) throw badExtent(part);
  const extent = sameExtent(part, span) ? span : text.snap(text.trim(part));
  const { question, guess, kept, ...answered } = span;
  const base = tag === guideline.pendingTag ? { ...answered, question, guess } : answered;
  return relabel(guideline, text, pieceOf(guideline, text, base, extent), { tag, origin: 'ruling' });
}

/** The step that a ruling makes of one occurrence, among its annotation's sorted `spans`. */
export function planRuling(
  guideline: Guideline,
  text: Text,
  spans: readonly Span[],
  ruling: Omit<RulingRequest, 'occurrences'>,
  { parts, replace, ...place }: RulingRequest['occurrences'][number],
): Step {
  const span = overlapping(spans, place).find((other) => sameExtent(other, place));
  const pending = span?.tag === guideline.pendingTag;
  if (!span || !(pending || span.question)) throw alreadySettled();
  if (ruling.outcome === 'remove') return makeStep([span], []);
  if (ruling.outcome === 'keep') {
    const { question, ...answered } = span;
    return makeStep([span], [pending ? { ...span, kept: true } : answered]);
  }

  const wanted: Part[] = (parts ?? [{ start: span.start, end: span.end }]).toSorted((a, b) => a.start - b.start);
  const bare = wanted.map((part, index) => ({
    ...partOf(guideline, text, span, part, part.tag ?? ruling.tag!),
    id: index ? newId() : span.id,
  }));
  const met = [...new Set(bare.flatMap((part) => overlapping(spans, part)))].filter((other) => other !== span);
  const neighbours = [...spans.filter((other) => other !== span && !met.includes(other)), ...bare];
  neighbours.sort((a, b) => a.start - b.start);

  let add = bare.map((part, index): Span => {
    const attribute = guideline.attributeOf(part.tag);
    if (!attribute) return part;
    let { value } = wanted[index]!;
    if (value === undefined) {
      const shared = part.tag === ruling.tag ? ruling.value : undefined;
      value = shared ?? guideline.valueOf(part) ?? proposeValue(guideline, text, part, neighbours)?.value;
    }
    const { [attribute.name]: replaced, ...attributes } = part.attributes;
    return fitted(guideline, text, {
      ...part,
      attributes: value ? { ...attributes, [attribute.name]: value } : attributes,
    });
  });

  // Where a span is split into several findings, nothing says which of them the concept is for.
  const findings = add.filter((part) => guideline.takesConcepts(part, text.of(part)));
  if (findings.length === 1 && (ruling.concepts?.length || ruling.noneFits)) {
    const link = ruling.concepts?.length ? { concepts: ruling.concepts } : { noneFits: true };
    add = add.map((part) =>
      part === findings[0] ? { ...part, concepts: undefined, noneFits: undefined, ...link } : part,
    );
  }
  // A draft may lack an attribute, but a ruling would then settle nothing.
  const [broken] = checkSpans(guideline, text, add);
  if (broken) throw new ShokenError(broken.rule, broken.message, 422);
  return makeStep(replace ? [span, ...met] : [span], add);
}
