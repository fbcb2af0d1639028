import type { Figure } from '../figure';
import type { Row } from './rows';

/** A figure, a time limit in seconds that was passed, or why there is neither. */
export type Outcome = { value: number } | { over: number } | { failed: string };

/** Outcomes by tool, and then by row. */
export type Results = Record<string, Record<string, Outcome>>;

export function show(outcome: Outcome | undefined, { unit }: Row): string {
  if (!outcome || 'failed' in outcome) return 'not measured';
  return 'over' in outcome ? `over ${outcome.over} s` : `${Number(outcome.value.toPrecision(3))} ${unit}`;
}

/** Lower is better. A limit that was passed counts as the limit. */
function costOf(outcome: Outcome | undefined, { unit }: Row): number {
  if (!outcome || 'failed' in outcome) return Infinity;
  if ('over' in outcome) return outcome.over * 1000;
  return unit === 'saves/s' ? 1 / outcome.value : outcome.value;
}

/** Shoken's cost over the better rival's. It is not a number, and so short, unless both are known. */
export function compare({ shoken, ...rivals }: Results, row: Row): Figure {
  const ours = shoken?.[row.name];
  const theirs = Object.values(rivals).map((outcomes) => outcomes[row.name]);
  const best = Math.min(...theirs.map((outcome) => costOf(outcome, row)));
  const bound = theirs.some((outcome) => outcome && 'over' in outcome && costOf(outcome, row) === best);
  const value = ours && 'value' in ours && best < Infinity ? costOf(ours, row) / best : NaN;
  return { name: row.name, value, unit: bound ? 'or less' : '', atMost: row.target };
}

/** Every tool's figures as a Markdown table. */
export function table(results: Results, rows: Row[]): string {
  const head = ['', ...Object.keys(results), 'Ratio', 'Target'];
  const cells = (row: Row) => {
    const { value, unit } = compare(results, row);
    const figures = Object.values(results).map((outcomes) => show(outcomes[row.name], row));
    return [row.name, ...figures, Number.isNaN(value) ? '' : `${value.toPrecision(2)} ${unit}`.trim(), row.target];
  };
  return [head, head.map(() => '---'), ...rows.map(cells)].map((line) => `| ${line.join(' | ')} |`).join('\n');
}
