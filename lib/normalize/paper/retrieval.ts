import { codeStartsWith, type BankRow, type Label } from '../bank';
import type { Narrowing } from '../ranker';
import { nearest, type Embed } from './vectors';

const LEAST_SCORE = 0.2;

/**
 * The rows with only the labels in scope. A targeted bank also loses the rows left with nothing that reaches the
 * threshold, since each would take a place among the top k and answer nothing.
 */
export function narrowRows(rows: readonly BankRow[], { icd, terms }: Narrowing): BankRow[] {
  const wanted = terms && new Set(terms);
  const allows = ({ term, icd10 }: Label) => (!icd || codeStartsWith(icd10, icd)) && (!wanted || wanted.has(term));
  return rows
    .map((row) => ({ ...row, labels: row.labels.filter(allows) }))
    .filter(({ labels }) => labels.some(({ score }) => !wanted || score >= LEAST_SCORE));
}

/** For each text, the `count` entries whose phrases are nearest by cosine. */
export async function retrieve(
  rows: readonly BankRow[],
  texts: readonly string[],
  embed: Embed,
  count: number,
): Promise<BankRow[][]> {
  const vectors = await embed(rows.map(({ phrase }) => phrase));
  return (await embed(texts)).map((query) => nearest(query, vectors, count).map((index) => rows[index]!));
}

/** The terms that score 0.2 or more, in the order of the entries and then of their scores, each once. */
export function termsOf(entries: readonly BankRow[]): string[] {
  const labels = entries.flatMap((entry) => entry.labels.filter(({ score }) => score >= LEAST_SCORE));
  return [...new Set(labels.map(({ term }) => term))];
}
