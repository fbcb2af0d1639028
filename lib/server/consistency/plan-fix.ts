import type { Guideline } from '@/lib/core/guideline';
import { overlapping, sameExtent, sameMark, type Span } from '@/lib/core/spans';
import { makeStep, type Step } from '@/lib/core/steps';
import type { Text } from '@/lib/core/text';
import { standingKey, type Finding } from '@/lib/tagger/consistency';
import { refusal, spanFor } from '../search/plan-edit';

/** A lead's own answer, for the proposed edges: another tag, another value, or both. With `remove`, no span at all. */
export interface Choice {
  tag?: string;
  value?: string;
  remove?: boolean;
}

/** The step that puts the proposal, as amended by `choice`, in place of what stands there. Throws if that has changed. */
export function planFix(
  guideline: Guideline,
  text: Text,
  spans: readonly Span[],
  finding: Pick<Finding, 'start' | 'end' | 'key' | 'proposal'>,
  choice?: Choice,
): Step {
  if (standingKey(guideline, spans, finding) !== finding.key) throw refusal('clash');
  const standing = overlapping(spans, finding);
  let wanted = finding.proposal;
  if (choice?.remove) wanted = [];
  else if (choice) {
    const [only, second] = wanted.length ? wanted : standing;
    const { start, end } = second ? finding : only!;
    const tag = choice.tag ?? only!.tag;
    const attributes = choice.value ? { [guideline.attributeOf(tag)?.name ?? 'value']: choice.value } : {};
    wanted = [{ start, end, tag, attributes }];
  }
  const add = wanted.map((mark) => {
    const old = standing.find((span) => sameExtent(span, mark));
    // Moving an edge is no reason to change a person's value.
    const moved = old || choice?.value ? undefined : overlapping(standing, mark).find(({ tag }) => tag === mark.tag);
    const value = moved && guideline.valueOf(moved);
    const attributes = value ? { [guideline.attributeOf(mark.tag)!.name]: value } : mark.attributes;
    return spanFor(guideline, text, spans, { ...mark, attributes }, old);
  });
  if (add.length === standing.length && add.every((span, i) => sameMark(span, standing[i]!)))
    throw refusal('unchanged');
  return makeStep(standing, add);
}
