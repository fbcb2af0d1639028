import { hashOf, mix } from './hash';
import type { Learner, TrainingDocument } from './learner';
import type { Tagging } from './tagger';

/**
 * The documents by group, in an order that looks random and depends only on the groups themselves.
 * Copies of one text that have no group form one.
 */
export function groupsOf<D extends Omit<TrainingDocument, 'spans'>>(documents: readonly D[]): D[][] {
  const groups = new Map<string, D[]>();
  for (const document of documents) {
    const key = document.group ? `group ${document.group}` : `text ${document.text}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(document);
  }
  const ranked = [...groups].map(([key, members]) => ({ members, rank: mix(hashOf(key), 1) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ members }) => members);
}

/** Deals documents into at most `count` folds of about one size. A group is never split. */
export function foldsOf<D extends TrainingDocument>(documents: readonly D[], count: number): D[][] {
  const groups = groupsOf(documents);
  const folds = Array.from({ length: Math.min(count, groups.length) }, (): D[] => []);
  for (const members of groups.sort((a, b) => b.length - a.length)) {
    const smallest = folds.reduce((least, fold) => (fold.length < least.length ? fold : least));
    for (const member of members) smallest.push(member);
  }
  return folds;
}

export interface FoldOptions {
  folds?: number;
  /** Awaited after each model. It may throw to stop. */
  onFold?: (done: number, total: number) => unknown;
}

/**
 * Tags every document with a model that never saw its group, and asks it about the document's own spans.
 * The results are in the order of `documents`.
 * It trains one model for each fold, so it belongs in a job.
 */
export async function crossValidate(
  learner: Learner,
  documents: readonly TrainingDocument[],
  { folds = 5, onFold }: FoldOptions = {},
): Promise<Tagging[]> {
  const results = new Map<TrainingDocument, Tagging>();
  const parts = foldsOf(documents, folds);
  for (const [index, held] of parts.entries()) {
    const tagger = learner.train(parts.filter((part) => part !== held).flat(), held);
    for (const document of held) results.set(document, tagger.tag(document.text, document.spans));
    await onFold?.(index + 1, parts.length);
  }
  return documents.map((document) => results.get(document)!);
}
