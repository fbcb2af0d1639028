import type { Guideline } from '@/lib/core/guideline';
import { overlapping, sameExtent, type Mark } from '@/lib/core/spans';
import { crossValidate, type FoldOptions } from './cross-validation';
import type { Learner, TrainingDocument } from './learner';
import { keyOf, type Tagging } from './tagger';

export interface Disagreement {
  /** The index of the document. */
  document: number;
  kind: 'missed' | 'spurious' | 'tag' | 'edges' | 'value';
  /** What stands there now. */
  spans: Mark[];
  /** What the model would put in its place. Absent if it would put nothing. */
  proposal?: Mark;
  /** From 0 to 1. */
  confidence: number;
}

const LEAST_CONFIDENCE = 0.5;
/** A model finds no span in any word that is new to it, so its silence says less than its proposals do. */
const SILENCE = 0.6;

function compare(guideline: Guideline, own: readonly Mark[], tagging: Tagging): Omit<Disagreement, 'document'>[] {
  const { suggestions, probabilities } = tagging;
  const doubt = (spans: Mark[]) => 1 - Math.max(0, ...spans.map((span) => probabilities.get(keyOf(span)) ?? 0));
  const found: Omit<Disagreement, 'document'>[] = [];
  for (const { confidence, valueConfidence = 0, ...proposal } of suggestions) {
    const spans = overlapping(own, proposal);
    const same = spans.find((span) => sameExtent(span, proposal));
    if (same?.tag !== proposal.tag) {
      const kind = same ? 'tag' : spans.length ? 'edges' : 'missed';
      found.push({ kind, spans, proposal, confidence: confidence * doubt(spans) });
    } else if (guideline.valueOf(proposal) && guideline.valueOf(same) !== guideline.valueOf(proposal)) {
      found.push({ kind: 'value', spans, proposal, confidence: valueConfidence });
    }
  }
  for (const span of own) {
    if (overlapping(suggestions, span).length) continue;
    found.push({ kind: 'spurious', spans: [span], confidence: SILENCE * doubt([span]) });
  }
  return found.filter(
    ({ spans, confidence }) => confidence >= LEAST_CONFIDENCE && !spans.some(({ tag }) => tag === guideline.pendingTag),
  );
}

/** The places where a model that never saw a document's group is sure of something else, surest first. */
export async function findDisagreements(
  learner: Learner,
  documents: readonly TrainingDocument[],
  options?: FoldOptions,
): Promise<Disagreement[]> {
  const taggings = await crossValidate(learner, documents, options);
  return documents
    .flatMap(({ spans }, document) =>
      compare(learner.guideline, spans, taggings[document]!).map((found) => ({ document, ...found })),
    )
    .sort((a, b) => b.confidence - a.confidence);
}
