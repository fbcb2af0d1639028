import type { Guideline } from './guideline';
import { blocksSaving, checkSpans } from './rules';
import { sameExtent, type Mark } from './spans';
import type { Extent, Text } from './text';

const LATIN = /[a-z0-9]/i;
const HIRAGANA = /[ぁ-ゖ]/;

/** Whether a particle at one edge stands alone, unlike the `at` of `attack` or the `の` of `のど`. */
function standsAlone(particle: string, neighbour: string): boolean {
  return ![LATIN, HIRAGANA].some((script) => script.test(particle) && script.test(neighbour));
}

function trimEdge(guideline: Guideline, text: Text, extent: Extent, edge: 'start' | 'end'): Extent {
  let rest = extent;
  for (;;) {
    rest = { ...rest, [edge]: text.trim(rest)[edge] };
    const words = text.of(rest);
    const particle = guideline.data.trim.find((word) =>
      edge === 'start'
        ? words.startsWith(word) && standsAlone(word, words.charAt(word.length))
        : words.endsWith(word) && standsAlone(word, words.charAt(words.length - word.length - 1)),
    );
    if (!particle) return rest;
    const length = [...particle].length;
    rest = edge === 'start' ? { ...rest, start: rest.start + length } : { ...rest, end: rest.end - length };
  }
}

/** The words of `extent` outside the sorted `holes`, trimmed at each cut. */
export function remainder(guideline: Guideline, text: Text, extent: Extent, holes: readonly Extent[]): Extent[] {
  const pieces: Extent[] = [];
  for (let index = 0; index <= holes.length; index++) {
    let piece = { start: holes[index - 1]?.end ?? extent.start, end: holes[index]?.start ?? extent.end };
    if (piece.start >= piece.end) continue;
    if (index > 0) piece = trimEdge(guideline, text, piece, 'start');
    if (index < holes.length) piece = trimEdge(guideline, text, piece, 'end');
    if (/[\p{L}\p{N}+＋±－-]/u.test(text.of(piece))) pieces.push(piece);
  }
  return pieces;
}

/** `mark` without the value or concepts that its words cannot take, as when a D becomes a TNM stage. */
export function fitted<M extends Mark>(guideline: Guideline, text: Text, mark: M): M {
  if (!checkSpans(guideline, text, [mark]).some(blocksSaving)) return mark;
  const { concepts, noneFits, ...rest } = mark;
  const attributes = { ...mark.attributes };
  if (guideline.tnm(mark.tag, text.of(mark)) === 'strict') delete attributes[guideline.attributeOf(mark.tag)!.name];
  return { ...rest, attributes } as M;
}

/** `mark` on part of its words. Concepts and a correction spoke of the whole, so they do not carry over. */
export function pieceOf<M extends Mark>(guideline: Guideline, text: Text, mark: M, piece: Extent): M {
  if (sameExtent(mark, piece)) return mark;
  const { concepts, noneFits, ...rest } = mark;
  const { correction, ...attributes } = mark.attributes;
  return fitted(guideline, text, { ...rest, start: piece.start, end: piece.end, attributes } as M);
}
