import type { Label } from '../bank';

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

export interface SetScores {
  /** The share of rows with at least one right term. */
  accuracy: number;
  precision: number;
  recall: number;
  f1: number;
}

/** Each measure is taken for each row, and then averaged. */
export function scoreSets(answers: readonly (readonly string[])[], gold: readonly (readonly string[])[]): SetScores {
  const rows = answers.map((terms, index) => {
    const right = gold[index]!;
    return { hits: terms.filter((term) => right.includes(term)).length, given: terms.length, wanted: right.length };
  });
  return {
    accuracy: mean(rows.map(({ hits }) => Number(hits > 0))),
    precision: mean(rows.map(({ hits, given }) => hits && hits / given)),
    recall: mean(rows.map(({ hits, wanted }) => hits && hits / wanted)),
    f1: mean(rows.map(({ hits, given, wanted }) => hits && (2 * hits) / (given + wanted))),
  };
}

/** Scores by term, scaled to sum to 1. */
export function distributionOf(labels: readonly Label[]): Map<string, number> {
  const total = labels.reduce((sum, { score }) => sum + score, 0);
  const shares = new Map<string, number>();
  if (total > 0) for (const { term, score } of labels) shares.set(term, (shares.get(term) ?? 0) + score / total);
  return shares;
}

/** In nats: from 0 for one label to 2.303 for ten equal ones. */
export function entropy(labels: readonly Label[]): number {
  if (labels.length < 2) return 0;
  return [...distributionOf(labels).values()].reduce((sum, share) => sum - share * Math.log(share), 0);
}

export interface Distances {
  cosine: number;
  /** Jensen-Shannon distance in bits, from 0 to 1. */
  js: number;
  /** KL(gold ‖ predicted) in nats. */
  kl: number;
}

/** Stands for a predicted share of 0, of which KL is infinite. */
const FLOOR = 1e-10;

/** How far `labels` are from equal shares over the `gold` terms. */
export function distances(labels: readonly Label[], gold: readonly string[]): Distances {
  const predicted = distributionOf(labels);
  let [product, squares, js, kl] = [0, 0, 0, 0];
  for (const term of new Set([...gold, ...predicted.keys()])) {
    const [p, q] = [gold.includes(term) ? 1 / gold.length : 0, predicted.get(term) ?? 0];
    product += p * q;
    squares += q * q;
    for (const share of [p, q]) if (share) js += (share / 2) * Math.log2((2 * share) / (p + q));
    if (p) kl += p * Math.log(p / Math.max(q, FLOOR));
  }
  return {
    cosine: product && product / Math.sqrt(squares / gold.length),
    js: predicted.size > 0 ? Math.sqrt(Math.max(0, js)) : 1,
    kl,
  };
}
