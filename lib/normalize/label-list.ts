import type { Label } from './bank';

const SCORE = String.raw`(?:np\.float\d+\()?(\d*\.?\d+(?:e-\d+)?)`;
/** `{"発熱": 0.9}`, `{'発熱': 0.9}` and `[('発熱', 0.9)]`. */
const QUOTED = new RegExp(String.raw`("(?:[^"\\]|\\.){1,300}"|'[^']{1,300}')\s*[:,]\s*${SCORE}`, 'g');
/** `発熱: 0.9, 悪寒: 0.1`, with any usual sign between the pairs. */
const BARE = new RegExp(String.raw`[\s,，、;；|{[]{0,9}([^:：=]{1,300}?)\s*[:：=]\s*${SCORE}`, 'gy');

const unescape = (text: string) =>
  text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, hex: string | undefined, sign: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : sign,
  );

/** The labels of a cell that holds a `term: score` list or dictionary, in the cell's order. */
export function readLabelList(cell: string): Label[] {
  const quoted = /^\s*[[{(][\s[(]*["']/.test(cell);
  return [...cell.trim().matchAll(quoted ? QUOTED : BARE)]
    .map(([, term = '', score]) => ({
      term: (quoted ? unescape(term.slice(1, -1)) : term).trim(),
      score: Number(score),
    }))
    .filter(({ term, score }) => term && score > 0 && score <= 1);
}

/** What `readLabelList` reads back, whatever signs the terms hold. */
export function writeLabelList(labels: readonly Label[]): string {
  return JSON.stringify(Object.fromEntries(labels.map(({ term, score }) => [term, score])));
}
