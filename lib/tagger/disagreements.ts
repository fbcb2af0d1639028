import type { Guideline } from '@/lib/core/guideline';
import { overlapping, sameExtent, type Mark } from '@/lib/core/spans';
import type { Tagging } from './tagger';

export interface Disagreement {
  /** What stands there now. */
  spans: Mark[];
  /** What the model would put in its place: one span or none. */
  proposal: Mark[];
  /** From 0 to 1. */
  confidence: number;
  /** The probability that the model gives to what stands there now. */
  plausibility: number;
}

const LEAST_CONFIDENCE = 0.5;
/** A model finds no span in any word that is new to it, so its silence says less than its proposals do. */
const SILENCE = 0.6;

/** The places where a model is sure of something other than a document's `own` spans, which it was asked about. */
export function disagreementsOf(guideline: Guideline, own: readonly Mark[], tagging: Tagging): Disagreement[] {
  const { suggestions, probabilities } = tagging;
  const found: Disagreement[] = [];
  const replace = (spans: Mark[], proposal: Mark[], sureness: number) => {
    const best = Math.max(0, ...spans.map((span) => probabilities.get(span) ?? 0));
    found.push({
      spans,
      proposal,
      confidence: sureness * (1 - best),
      plausibility: spans.length ? best : 1 - sureness,
    });
  };
  for (const { confidence, valueProbabilities, ...mark } of suggestions) {
    const spans = overlapping(own, mark);
    const same = spans.find((span) => sameExtent(span, mark) && span.tag === mark.tag);
    if (!same) replace(spans, [mark], confidence);
    else if (valueProbabilities && guideline.valueOf(same) !== guideline.valueOf(mark)) {
      // No value is at -1, the last column.
      const column = guideline.attributeOf(same.tag)!.values.findIndex(({ name }) => name === guideline.valueOf(same));
      const plausibility = valueProbabilities.at(column)!;
      found.push({ spans, proposal: [mark], confidence: Math.max(...valueProbabilities), plausibility });
    }
  }
  for (const span of own) if (!overlapping(suggestions, span).length) replace([span], [], SILENCE);
  return found.filter(
    ({ spans, confidence }) => confidence >= LEAST_CONFIDENCE && !spans.some(({ tag }) => tag === guideline.pendingTag),
  );
}
