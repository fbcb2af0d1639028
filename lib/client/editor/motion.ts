import { countLeading, type Extent, type Point, type Text } from '@/lib/core/text';

export type Direction = 1 | -1;

const isBlank = (words: string) => !words.trim();
const hasLetters = (words: string) => /[\p{L}\p{N}]/u.test(words);

/** The point one grapheme or word away. Word motion passes over spaces. */
export function stepFrom(text: Text, point: Point, direction: Direction, by: 'grapheme' | 'word'): Point {
  let at = point;
  while (direction > 0 ? at < text.length : at > 0) {
    const segment = text.segmentAt(direction > 0 ? at : at - 1, by);
    at = direction > 0 ? segment.end : segment.start;
    if (by === 'grapheme' || !isBlank(text.of(segment))) break;
  }
  return at;
}

/** The first word from `point` on, past spaces and punctuation. */
export function wordFrom(text: Text, point: Point): Extent | undefined {
  for (let start = point; start < text.length;) {
    const { end } = text.segmentAt(start, 'word');
    if (hasLetters(text.slice(start, end))) return { start, end };
    start = end;
  }
  return undefined;
}

/** The first of the sorted `items` that starts at or after `point`, or the last that starts before it. */
export function nearest<T extends Extent>(items: readonly T[], point: Point, direction: Direction): T | undefined {
  return items[countLeading(items, (item) => item.start < point) - (direction > 0 ? 0 : 1)];
}
