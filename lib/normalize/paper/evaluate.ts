import { ShokenError } from '@/lib/core/errors';
import { paperMessages as messages } from '@/lib/i18n/paper';
import type { Table } from '../read-bank';
import { distances, mean, scoreSets, type Distances, type SetScores } from './measures';
import type { Answer, Method } from './methods';

/** Texts, and for each label column the right terms of each text. */
export interface Queries {
  texts: string[];
  gold: Map<string, string[][]>;
}

/** A table with a `text` column. Each of `columns`, or else every other column, holds right terms joined by `|`. */
export async function readQueries(table: Table, file: string, columns?: readonly string[]): Promise<Queries> {
  const all: string[][] = [];
  for await (const cells of table) all.push(cells.map((cell) => cell.trim()));
  const [header = [], ...body] = all;
  const names = columns ?? header.filter((name) => name && name !== 'text');
  const cell = (row: string[], name: string) => row[header.indexOf(name)] ?? '';
  const termsIn = (row: string[], name: string) => [...new Set(cell(row, name).split(/\s*\|\s*/))].filter(Boolean);
  const rows = body.filter((row) => cell(row, 'text'));
  const empty = names.length === 0 ? 'terms' : names.find((name) => !rows.some((row) => termsIn(row, name).length > 0));
  if (empty !== undefined) throw new ShokenError('no-queries', messages.noQueries(file, empty));
  return {
    texts: rows.map((row) => cell(row, 'text')),
    gold: new Map(names.map((name) => [name, rows.map((row) => termsIn(row, name))])),
  };
}

export interface Result {
  labels: string;
  setting: 'untargeted' | 'targeted';
  method: string;
  /** The rows with a right term in this column. The others are left out. */
  rows: number;
  /** At top 1, 5 and 10. */
  scores: SetScores[];
  distances?: Distances;
  /** Top-1 accuracy on the rows that have each symptom. */
  bySymptom: { symptom: string; rows: number; accuracy: number }[];
}

function measure(answers: Answer[], gold: string[][], symptoms: string[][]) {
  const rows = [...gold.keys()].filter((row) => gold[row]!.length > 0);
  const scoresAt = (depth: number, some: number[]) =>
    scoreSets(
      some.map((row) => answers[row]!.terms[depth]!),
      some.map((row) => gold[row]!),
    );
  const apart = answers[0]!.distribution && rows.map((row) => distances(answers[row]!.distribution!, gold[row]!));
  const average = (key: keyof Distances) => mean(apart!.map((found) => found[key]));
  return {
    rows: rows.length,
    scores: answers[0]!.terms.map((_, depth) => scoresAt(depth, rows)),
    distances: apart && { cosine: average('cosine'), js: average('js'), kl: average('kl') },
    bySymptom: [...new Set(symptoms.flat())]
      .map((symptom) => {
        const some = rows.filter((row) => symptoms[row]!.includes(symptom));
        return { symptom, rows: some.length, accuracy: scoresAt(0, some).accuracy };
      })
      .sort((a, b) => b.rows - a.rows),
  };
}

/**
 * Every method under every label column. Untargeted, any term under `icd` may be given; targeted, only the column's.
 * The first column's terms name the symptoms, so that all columns are compared on the same groups of rows.
 */
export async function* evaluate(
  { texts, gold }: Queries,
  methods: Record<string, Method>,
  icd?: string,
): AsyncGenerator<Result> {
  const symptoms = [...gold.values()][0]!;
  for (const [method, answer] of Object.entries(methods)) {
    const untargeted = await answer(texts, { icd });
    for (const [labels, right] of gold) {
      yield { labels, setting: 'untargeted', method, ...measure(untargeted, right, symptoms) };
      const targeted = await answer(texts, { terms: [...new Set(right.flat())] });
      yield { labels, setting: 'targeted', method, ...measure(targeted, right, symptoms) };
    }
  }
}
