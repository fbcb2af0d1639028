import type { BankRow, Label } from '../bank';
import { nearest, type Embed } from './vectors';

const NEIGHBOURS = 10;

/** A phrase, and the one term that it was written for. */
export interface HardRow {
  phrase: string;
  persona?: string;
  term: string;
  icd10?: string;
}

/**
 * Each of a phrase's 10 nearest phrases, itself among them, gives 0.1 to the term that it was written for.
 * Of two terms with one score, the one with the nearer phrase comes first.
 */
export async function softLabel(rows: readonly HardRow[], embed: Embed): Promise<BankRow[]> {
  const vectors = await embed(rows.map(({ phrase }) => phrase));
  return rows.map(({ phrase, persona, term, icd10 }, index) => {
    const others = nearest(vectors[index]!, vectors, NEIGHBOURS).filter((other) => other !== index);
    const votes = new Map<string, Label>();
    for (const near of [index, ...others].slice(0, NEIGHBOURS).map((at) => rows[at]!)) {
      votes.set(near.term, { term: near.term, icd10: near.icd10, score: (votes.get(near.term)?.score ?? 0) + 1 });
    }
    const labels = [...votes.values()].map((label) => ({ ...label, score: label.score / NEIGHBOURS }));
    return { phrase, persona, labels: labels.sort((a, b) => b.score - a.score), writtenFor: { term, icd10, score: 1 } };
  });
}

/** The term that a row was written for, or else its best label. */
export const hardLabelOf = (row: BankRow): Label | undefined => row.writtenFor ?? row.labels[0];

export function withHardLabels(rows: readonly BankRow[]): BankRow[] {
  return rows.flatMap((row) => {
    const label = hardLabelOf(row);
    return label ? [{ phrase: row.phrase, persona: row.persona, labels: [{ ...label, score: 1 }] }] : [];
  });
}
