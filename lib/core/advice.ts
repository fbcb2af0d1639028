import { adviceMessages } from '@/lib/i18n/advice';
import type { Localized } from '@/lib/i18n/locale';
import { CUE_REACH, proposeValue } from './cues';
import type { Guideline } from './guideline';
import { contextOf } from './sentences';
import { overlapping, type Mark } from './spans';
import type { Extent, Text } from './text';

/** Something worth a second look. Unlike a `Violation`, it never blocks. */
export interface Advice<M extends Mark = Mark> {
  kind: 'no-partner' | 'contradicts-predicate';
  span: M;
  message: Localized;
}

function lacksPartner(text: Text, span: Mark, spans: readonly Mark[], partner: string): boolean {
  const { before, after } = contextOf(text, span, CUE_REACH);
  const sentence = { start: span.start - [...before].length, end: span.end + [...after].length };
  return !overlapping(spans, sentence).some(({ tag }) => tag === partner);
}

/**
 * Advice on the sorted `spans`, in order of position; with `within`, only on those that overlap it.
 * An edit can change the advice on spans up to `CUE_REACH` characters away.
 */
export function advise<M extends Mark>(
  guideline: Guideline,
  text: Text,
  spans: readonly M[],
  within?: Extent,
): Advice<M>[] {
  const found: Advice<M>[] = [];
  const advised = guideline.data.cues?.attributes.filter((cues) => cues.advise).map((cues) => cues.attribute) ?? [];
  for (const span of within ? overlapping(spans, within) : spans) {
    const partner = guideline.tag(span.tag)?.partner;
    if (partner && lacksPartner(text, span, spans, partner)) {
      found.push({ kind: 'no-partner', span, message: adviceMessages.noPartner(span.tag, partner) });
    }
    const attribute = guideline.attributeOf(span.tag);
    const chosen = guideline.valueOf(span);
    if (!attribute || !chosen || !advised.includes(attribute.name)) continue;
    const proposal = proposeValue(guideline, text, span, spans);
    if (proposal?.cue && proposal.value !== chosen) {
      const message = adviceMessages.contradiction(attribute.label, chosen, proposal.value);
      found.push({ kind: 'contradicts-predicate', span, message });
    }
  }
  return found;
}
