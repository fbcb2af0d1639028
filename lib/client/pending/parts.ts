// The edges of what one occurrence becomes. Parts are sorted, never overlap, and have the document's offsets.
import { remainder } from '@/lib/core/cut';
import { fold } from '@/lib/core/fold';
import type { Guideline } from '@/lib/core/guideline';
import { shifted, type Occurrence } from '@/lib/core/rulings';
import { Text } from '@/lib/core/text';
import type { Part } from '@/lib/server/pending/schemas';

/** Moves one edge of a part by a grapheme. An edge that two parts share moves for both. No part is ever left empty. */
export function moveEdge(
  occurrence: Occurrence,
  parts: Part[],
  index: number,
  edge: 'start' | 'end',
  direction: 1 | -1,
): Part[] {
  const text = new Text(occurrence.excerpt);
  const was = parts[index]![edge];
  const at = was - occurrence.from;
  if (at + direction < 0 || at + direction > text.length) return parts;
  const to =
    occurrence.from + (direction > 0 ? text.segmentAt(at, 'grapheme').end : text.segmentAt(at - 1, 'grapheme').start);
  const moved = parts.map((part) => ({
    ...part,
    start: part.start === was ? to : part.start,
    end: part.end === was ? to : part.end,
  }));
  return moved.some(({ start, end }) => start >= end) ? parts : moved;
}

/**
 * Adds a part after the one at `index`: the words that shortening it left over, if there are any. Otherwise that part is
 * cut in two, at a separator, or where letters meet digits, or after its first word.
 */
export function splitPart(guideline: Guideline, occurrence: Occurrence, parts: Part[], index: number): Part[] {
  const text = new Text(occurrence.excerpt);
  const { from } = occurrence;
  const part = shifted(parts[index]!, -from);
  const limit = (parts[index + 1]?.start ?? occurrence.end) - from;
  const [rest] = remainder(guideline, text, { start: part.start, end: limit }, [part]);
  if (rest) return parts.toSpliced(index + 1, 0, shifted(rest, from));

  const words = text.of(part);
  const gap = /(?<=.)[\s・、,，/／]+(?=.)/u.exec(words) ?? /(?<=\p{L})(?=\p{N})/u.exec(words);
  const point = (unit: number) => part.start + [...words.slice(0, unit)].length;
  const word = text.segmentAt(part.start, 'word').end;
  const end = gap ? point(gap.index) : word < part.end ? word : text.segmentAt(part.start, 'grapheme').end;
  const start = gap ? point(gap.index + gap[0].length) : end;
  if (start >= part.end) return parts;
  return parts.toSpliced(index, 1, shifted({ ...part, end }, from), shifted({ start, end: part.end }, from));
}

/** The parts that an earlier ruling's pieces make of an occurrence, if it spells them alike. */
export function partsLike(
  occurrence: Occurrence,
  pieces: readonly { text: string; tag: string }[],
): Part[] | undefined {
  const words = new Text(new Text(occurrence.excerpt).of(shifted(occurrence, -occurrence.from)));
  const parts: Part[] = [];
  let unit = 0;
  for (const { text, tag } of pieces) {
    const at = words.value.indexOf(text, unit);
    if (at < 0) return undefined;
    unit = at + text.length;
    parts.push(shifted({ start: words.toPoint(at), end: words.toPoint(unit), tag }, occurrence.start));
  }
  return parts.length ? parts : undefined;
}

/** One occurrence's parts on another, if the same words stand there. Values are left to be proposed anew. */
export function copyParts(source: Occurrence, parts: readonly Part[], target: Occurrence): Part[] | undefined {
  const wordsOf = ({ excerpt, from }: Occurrence, part: Part) => fold(new Text(excerpt).of(shifted(part, -from)));
  const copies = parts.map(({ value, ...part }) => shifted(part, target.start - source.start));
  return copies.every((copy, index) => wordsOf(target, copy) === wordsOf(source, parts[index]!)) ? copies : undefined;
}
