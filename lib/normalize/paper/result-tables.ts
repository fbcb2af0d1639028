import type { Result } from './evaluate';
import { DEPTHS } from './methods';

const figure = (value?: number) => value?.toFixed(3) ?? '-';
const MEASURES = { accuracy: 'Top', precision: 'P', recall: 'R', f1: 'F1' } as const;

function markdown(head: string[], rows: string[][]): string {
  const widths = head.map((name, column) => Math.max(3, name.length, ...rows.map((row) => row[column]!.length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function scoreTable(results: Result[]): string {
  const measures = Object.keys(MEASURES) as (keyof typeof MEASURES)[];
  return markdown(
    [
      'Method',
      ...measures.flatMap((measure) => DEPTHS.map((depth) => `${MEASURES[measure]}@${depth}`)),
      'Cosine',
      'JS',
      'KL',
    ],
    results.map(({ method, scores, distances }) => [
      method,
      ...measures.flatMap((measure) => DEPTHS.map((_, at) => figure(scores[at]?.[measure]))),
      ...[distances?.cosine, distances?.js, distances?.kl].map(figure),
    ]),
  );
}

function symptomTable(results: Result[]): string {
  return markdown(
    ['Rows', ...results.map(({ method }) => method), 'Top@1 by symptom'],
    results[0]!.bySymptom.map(({ symptom, rows }, at) => [
      `${rows}`,
      ...results.map(({ bySymptom }) => figure(bySymptom[at]!.accuracy)),
      symptom,
    ]),
  );
}

/** In Markdown: for each label column and setting, every measure, and then top-1 accuracy by symptom. */
export function resultTables(results: readonly Result[]): string {
  const titleOf = ({ labels, setting, rows }: Result) => `## Labels "${labels}", ${setting}, ${rows} rows`;
  return [...new Set(results.map(titleOf))]
    .flatMap((title) => {
      const some = results.filter((result) => titleOf(result) === title);
      return [title, scoreTable(some), symptomTable(some)];
    })
    .join('\n\n');
}
