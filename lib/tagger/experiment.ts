import { foldsOf, groupsOf, type FoldOptions } from './cross-validation';
import type { Learner, TrainingDocument } from './learner';
import { scoreSpans, type Score } from './score';

export interface ExperimentResult {
  documents: number;
  groups: number;
  /** Into how many parts the groups were dealt, and how many of the parts took a turn as the test set. */
  folds: number;
  turns: number;
  score: Score;
  /** F1 by the mean number of training documents. The last point is `score`'s. */
  curve: { documents: number; f1: number }[];
}

/** The shares of the training documents on the learning curve. */
const SHARES = [0, 1 / 8, 1 / 4, 1 / 2, 1];
/** Above this many characters, one test set is large enough to be steady. */
const LARGE = 150_000;

/**
 * The experiment of Yada et al. (2020), section 3.3: train on 80% and test on 20%, here split by group.
 * In a small corpus every fifth takes its turn as the test set. It needs at least two groups.
 */
export async function runExperiment(
  learner: Learner,
  documents: readonly TrainingDocument[],
  { folds = 5, onFold }: FoldOptions = {},
): Promise<ExperimentResult> {
  const parts = foldsOf(documents, folds);
  const isLarge = documents.reduce((sum, { text }) => sum + text.length, 0) > LARGE;
  const turns = (isLarge ? parts.slice(-1) : parts).map((held) => ({
    held,
    rest: groupsOf(parts.filter((part) => part !== held).flat()).flat(),
  }));
  const untrained = learner.train([], documents);
  const points = new Map<number, Score>();
  let done = 0;
  for (const share of SHARES) {
    const pairs = [];
    let size = 0;
    for (const { held, rest } of turns) {
      const training = rest.slice(0, Math.ceil(rest.length * share));
      const tagger = training.length ? learner.train(training, documents) : untrained;
      for (const { text, spans } of held) pairs.push({ gold: spans, offered: tagger.tag(text).suggestions });
      size += training.length;
      await onFold?.(++done, SHARES.length * turns.length);
    }
    points.set(Math.round(size / turns.length), scoreSpans(learner.guideline, pairs));
  }
  return {
    documents: documents.length,
    groups: groupsOf(documents).length,
    folds: parts.length,
    turns: turns.length,
    score: [...points.values()].at(-1)!,
    curve: [...points].map(([size, { total }]) => ({ documents: size, f1: total.f1 })),
  };
}
