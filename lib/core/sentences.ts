import { countLeading, type Extent, type Text } from './text';

const SENTENCE_END = /(?:[。！？]|．(?![０-９0-9])|[.!?](?=\s))[」』）)]*\n*|\n+/g;

/** Cuts the whole text into sentences, with no gaps. A sentence never ends inside one of the sorted `spans`. */
export function sentences(text: Text, spans: readonly Extent[] = []): Extent[] {
  const found: Extent[] = [];
  let start = 0;
  for (const mark of text.value.matchAll(SENTENCE_END)) {
    const end = text.toPoint(mark.index + mark[0].length);
    const next = spans[countLeading(spans, (span) => span.end <= end)];
    if (next && next.start < end) continue;
    found.push({ start, end });
    start = end;
  }
  if (start < text.length) found.push({ start, end: text.length });
  return found;
}

/** A span's words with the rest of their sentence. */
export interface Context {
  before: string;
  text: string;
  after: string;
}

/** The sentence around `extent`, cut to `reach` characters on each side. */
export function contextOf(text: Text, extent: Extent, reach = 80): Context {
  const before = text.slice(extent.start - reach, extent.start);
  const after = text.slice(extent.end, extent.end + reach);
  const opening = [...before.matchAll(SENTENCE_END)].at(-1);
  const [closing] = after.matchAll(SENTENCE_END);
  return {
    before: (opening ? before.slice(opening.index + opening[0].length) : before).trimStart(),
    text: text.of(extent),
    after: (closing ? after.slice(0, closing.index + closing[0].length) : after).trimEnd(),
  };
}
