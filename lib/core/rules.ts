import type { Localized } from '@/lib/i18n/locale';
import { ruleMessages } from '@/lib/i18n/rules';
import { ShokenError } from './errors';
import type { Guideline } from './guideline';
import { byPosition, CORRECTION, type Mark } from './spans';
import type { Extent, Text } from './text';

export type RuleName = 'no-nesting' | 'required-attribute' | 'attribute-value' | 'tnm-certainty' | 'unknown-tag';

/** Messages name tags and values, and never quote the document. */
export interface Violation<M extends Mark = Mark> {
  rule: RuleName;
  span: M;
  message: Localized;
}

function checkMark<M extends Mark>(guideline: Guideline, text: Text, span: M, found: Violation<M>[]): void {
  const report = (rule: RuleName, message: Localized) => void found.push({ rule, span, message });
  const tag = guideline.tag(span.tag);
  if (!tag) {
    return report('unknown-tag', ruleMessages.unknownTag(span.tag, guideline.tags.map((t) => t.name).join(', ')));
  }
  const attribute = guideline.attributeOf(tag.name);
  for (const name in span.attributes) {
    if (name !== CORRECTION && name !== attribute?.name) {
      report('attribute-value', ruleMessages.unknownAttribute(tag.name, name));
    }
  }
  if ((span.concepts?.length || span.noneFits) && !guideline.takesConcepts(span, text.of(span))) {
    report('attribute-value', ruleMessages.noConcept(tag.name));
  }
  if (!attribute) return;
  const value = span.attributes[attribute.name];
  const choices = () => attribute.values.map(({ name }) => name).join(', ');
  if (value === undefined) {
    if (tag.attribute?.required && !guideline.tnm(tag.name, text.of(span))) {
      report('required-attribute', ruleMessages.required(tag.name, attribute.name, choices()));
    }
  } else if (!attribute.values.some(({ name }) => name === value)) {
    report('attribute-value', ruleMessages.unknownValue(attribute.name, value, choices()));
  } else if (tag.name === guideline.data.tnm?.tag && guideline.tnm(tag.name, text.of(span)) === 'strict') {
    report('tnm-certainty', ruleMessages.tnm(attribute.name));
  }
}

/** Every broken rule, in order of position. The editor, the API, import, bulk edits and suggestions all ask here. */
export function checkSpans<M extends Mark>(guideline: Guideline, text: Text, spans: readonly M[]): Violation<M>[] {
  const found: Violation<M>[] = [];
  let furthest: M | undefined;
  for (const span of spans.toSorted(byPosition)) {
    if (furthest && span.start < furthest.end) {
      found.push({ rule: 'no-nesting', span, message: ruleMessages.overlap(span.tag, furthest.tag) });
    }
    if (!furthest || span.end > furthest.end) furthest = span;
    checkMark(guideline, text, span, found);
  }
  return found;
}

/** A draft may lack an attribute. It may break no other rule. */
export const blocksSaving = (violation: Violation): boolean => violation.rule !== 'required-attribute';

export const badExtent = ({ start, end }: Extent) =>
  new ShokenError('bad-extent', ruleMessages.extent(start, end), 422);

/** Refuses an extent that is empty or reaches past the text. */
export function requireExtent(text: Text, extent: Extent): void {
  if (extent.start >= extent.end || extent.end > text.length) throw badExtent(extent);
}
