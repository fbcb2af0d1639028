import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { overlapping, type Mark } from '@/lib/core/spans';
import { foldedLabels, foldLabel } from '@/lib/formats/labels';
import { writeDocuments } from '@/lib/formats/write';
import type { WriteOptions } from '@/lib/formats/writer';
import { inline } from '@/tests/support/inline';

export const SIZES = {
  small: { characters: 1000, spans: 80 },
  medium: { characters: 20_000, spans: 2000 },
  large: { characters: 100_000, spans: 10_000 },
};
export type Size = (typeof SIZES)['small'];

const LINE = inline(
  '<TIMEX3 DATE>前回</>と比べて<A>右肺上葉</>の<F>径12mm</>の<D positive>結節影</>は<C>やや増大</>している。',
);
const FILLER = 'ほかに特記すべき所見はない。';
const HEAD = 40;
const HEAD_WORDS = '検査目的：健診異常の精査、咳嗽持続。既往歴：高血圧、虫垂炎の術後。';

/** The tag of the spans that are made while the clock runs. No generated document has it. */
export const NEW_TAG = 'T-val';
export const newMark = (start: number, length: number): Mark => ({
  start,
  end: start + length,
  tag: NEW_TAG,
  attributes: {},
});

export const heading = (number: number) => `No.${String(number).padStart(3, '0')}`;

/** A first line without spans that starts with its heading, and then lines of five spans. */
export function report({ characters, spans }: Size, number = 0): TaggedDocument {
  const lines = spans / LINE.spans.length;
  const width = Math.floor((characters - HEAD) / lines);
  const body = `${LINE.text.value.padEnd(width - 1, FILLER)}\n`.repeat(lines);
  const shifted = (by: number) =>
    LINE.spans.map(({ start, end, tag, attributes }) => ({ start: start + by, end: end + by, tag, attributes }));
  return {
    id: `report-${number}`,
    text: `${heading(number).padEnd(HEAD - 1, HEAD_WORDS)}\n${body}`.padEnd(characters, FILLER),
    spans: Array.from({ length: lines }, (_, line) => shifted(HEAD + line * width)).flat(),
  };
}

/** A span on each character that has none. */
export const freeMarks = ({ text, spans }: TaggedDocument): Mark[] =>
  Array.from(text, (_, at) => newMark(at, 1)).filter(
    (mark) => text[mark.start] !== '\n' && !overlapping(spans, mark).length,
  );

export const countSpans = (documents: { spans: unknown[] }[]) =>
  documents.reduce((sum, { spans }) => sum + spans.length, 0);

/** The rivals get each value folded into its label, so that one key sets both. */
export const labelOf = (mark: Mark) => foldLabel(guideline, mark);
const KEYS = 'abcdefghijklmnopqrstuvwxyz1234567890';
/** With these there would be more labels than keys. */
const UNUSED_TAGS = ['T-key', 'M-key', 'M-val'];
export const LABELS = new Map(
  guideline.tags
    .filter(({ name }) => !UNUSED_TAGS.includes(name))
    // First, so that no tool's list has to scroll to it.
    .toSorted((a, b) => Number(b.name === NEW_TAG) - Number(a.name === NEW_TAG))
    .flatMap(({ name }) => foldedLabels(guideline, name))
    .map((label, index) => [label, KEYS[index]!]),
);

/** The one file of an export, without its companions. */
export async function fileOf(documents: TaggedDocument[], format: WriteOptions['format']): Promise<Buffer> {
  const { main, pieces } = writeDocuments(documents, { guideline, format, name: 'corpus' });
  const parts: Buffer[] = [];
  for await (const { path, content } of pieces) if (path === main) parts.push(Buffer.from(content));
  return Buffer.concat(parts);
}
