// Which spans a new version of a guideline does not allow, and what they become.
import { isDeepStrictEqual } from 'node:util';
import { fitted } from '@/lib/core/cut';
import type { Guideline } from '@/lib/core/guideline';
import { checkSpans } from '@/lib/core/rules';
import { CORRECTION, type Mark, type Span } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';

export interface Versions {
  from: Guideline;
  to: Guideline;
}

/** A kind of span that no longer fits. */
export interface Misfit {
  key: string;
  reason: 'unknown-tag' | 'attribute-value' | 'required-attribute' | 'tnm-certainty' | 'concepts';
  tag: string;
  value?: string;
}

export type Target = {
  tag: string;
  value?: string;
};

/** What each kind of misfit becomes, by its key. null drops the span. */
export type Mapping = Record<string, Target | null>;

/** All that the rules read about a tag. */
function rulesOf(guideline: Guideline, name: string) {
  const tag = guideline.tag(name);
  const values = guideline.attributeOf(name)?.values.map((value) => value.name);
  const { tnm, pendingTag } = guideline.data;
  return tag && [tag.attribute, tag.concepts, values, tnm?.tag === name && tnm, pendingTag === name];
}

/** The old tags whose rules differ. Spans of any other tag need no look. */
export function changedTags({ from, to }: Versions): string[] {
  return from.tags.map(({ name }) => name).filter((name) => !isDeepStrictEqual(rulesOf(from, name), rulesOf(to, name)));
}

function reasonFor({ from, to }: Versions, words: string, span: Omit<Mark, 'start' | 'end'>) {
  if (span.tag === from.pendingTag && span.tag !== to.pendingTag) return 'unknown-tag';
  const text = new Text(words);
  const mark = { ...span, start: 0, end: text.length };
  const [broken] = checkSpans(to, text, [{ ...mark, concepts: undefined, noneFits: undefined }]);
  const lackedBefore = broken?.rule === 'required-attribute' && checkSpans(from, text, [mark]).length > 0;
  if (broken && broken.rule !== 'no-nesting' && !lackedBefore) return broken.rule;
  return (span.concepts?.length || span.noneFits) && !to.takesConcepts(span, words) ? 'concepts' : undefined;
}

export function misfitOf(versions: Versions, words: string, span: Omit<Mark, 'start' | 'end'>): Misfit | undefined {
  const reason = reasonFor(versions, words, span);
  const value = versions.from.valueOf(span);
  return reason && { key: [reason, span.tag, value ?? ''].join(':'), reason, tag: span.tag, value };
}

/** A renamed tag is known by its brat name, and a renamed value by an alias. A tag that is gone becomes Pending. */
export function defaultTarget({ from, to }: Versions, { tag: old, value, reason }: Misfit): Target {
  const successor = to.tag(old) ?? to.readTag(old) ?? to.readTag(from.tag(old)?.bratName ?? '');
  const tag = old === from.pendingTag || !successor ? to.pendingTag : successor.name;
  return { tag, value: value && reason !== 'tnm-certainty' ? to.readValue(tag, value) : undefined };
}

/** `span` under the new version, or nothing if it is dropped. One that fits is returned as it is. */
export function convertSpan(versions: Versions, mapping: Mapping, text: Text, span: Span): Span | undefined {
  const misfit = misfitOf(versions, text.of(span), span);
  if (!misfit) return span;
  const { from, to } = versions;
  const target = Object.hasOwn(mapping, misfit.key) ? mapping[misfit.key] : defaultTarget(versions, misfit);
  if (!target) return undefined;
  const attributes: Span['attributes'] = {};
  if (span.attributes[CORRECTION]) attributes[CORRECTION] = span.attributes[CORRECTION];
  if (target.value) attributes[to.attributeOf(target.tag)!.name] = target.value;
  const { guess, kept, ...bare } = span;
  const base =
    target.tag !== to.pendingTag ? bare : span.tag === from.pendingTag ? span : { ...bare, guess: [span.tag] };
  return fitted(to, text, { ...base, tag: target.tag, attributes });
}
