import { countLeading, Text } from '@/lib/core/text';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { toLineFeeds } from './lines';
import { fileError } from './notice';
import type { RawDocument, RawSpan, ReadOptions } from './reader';

/** Tools trim a quote, or write its line breaks as spaces or as `\n`. */
const bare = (words: string) => words.replace(/\s|\\[nr]/g, '');

function fits(text: Text, { start, end, quote }: RawSpan): boolean {
  if (!(start >= 0 && start <= end && end <= text.length)) return false;
  if (quote === undefined) return true;
  const words = text.slice(start, end);
  return words === quote || bare(words) === bare(quote);
}

const moved = (spans: RawSpan[], move: (offset: number) => number) =>
  spans.map((span) => ({ ...span, start: move(span.start), end: move(span.end) }));

/** An offset inside a surrogate pair becomes NaN, which fits nothing. */
function fromUnits(text: Text, spans: RawSpan[]): RawSpan[] {
  if (text.length === text.value.length) return spans;
  return moved(spans, (unit) => (text.toUnit(text.toPoint(unit)) === unit ? text.toPoint(unit) : NaN));
}

interface Reading {
  text: Text;
  spans: RawSpan[];
}

/** The text as it may have been when its offsets were counted, before it was saved in another way. As it is, first. */
export function* textsAsCounted({ text, marked }: Pick<RawDocument, 'text' | 'marked'>): Generator<Text> {
  const versions = (value: string) => (marked ? [`\ufeff${value}`, value] : [value]).map((one) => new Text(one));
  yield* versions(text);
  if (text.includes('\r')) yield* versions(toLineFeeds(text));
  else if (text.includes('\n')) yield* versions(text.replaceAll('\n', '\r\n'));
}

/** The ways that a program may have counted, the likeliest first. Only quotes can justify another text. */
function* readings(raw: RawDocument, units: string[], quoted: boolean): Generator<Reading> {
  for (const text of textsAsCounted(raw)) {
    for (const unit of units) yield { text, spans: unit === 'utf-16' ? fromUnits(text, raw.spans) : raw.spans };
    if (!quoted) return;
  }
}

function align(raw: RawDocument, file: string, chosen: ReadOptions['offsets']): Reading {
  const both = raw.unit === 'utf-16' ? ['utf-16', 'code-points'] : ['code-points', 'utf-16'];
  const quoted = raw.spans.some(({ quote }) => quote !== undefined);
  const unsure = !quoted && !chosen && raw.unit === 'unknown';
  let found: Reading | undefined;
  let misfit: [index: number, text: Text] | undefined;
  for (const reading of readings(raw, quoted || unsure ? both : [chosen ?? both[0]!], quoted)) {
    const index = reading.spans.findIndex((span) => !fits(reading.text, span));
    if (index >= 0) misfit = misfit && misfit[0] >= index ? misfit : [index, reading.text];
    else if (!unsure) return reading;
    else if (
      found?.spans.some(({ start, end }, n) => start !== reading.spans[n]!.start || end !== reading.spans[n]!.end)
    ) {
      throw fileError('offset-unit', file, raw.line, messages.offsetUnit);
    } else found = reading;
  }
  if (found) return found;
  const [index, { length }] = misfit!;
  const { start, end, at } = raw.spans[index]!;
  const cause =
    start <= end && end <= length ? messages.wrongQuote(start, end) : messages.outsideText(start, end, length);
  throw fileError('bad-offsets', raw.spanFile ?? file, raw.locate?.(at).line ?? raw.line, cause);
}

/** A document's text without a byte-order mark and with LF line ends, and its spans in code points of that text. */
export function settleOffsets(raw: RawDocument, file: string, options: ReadOptions): Reading {
  const reading = raw.unit ? align(raw, file, options.offsets) : { text: new Text(raw.text), spans: raw.spans };
  const { text, spans } = reading;
  if (!text.value.includes('\r') && !text.value.startsWith('\ufeff')) return reading;
  const gone = Array.from(text.value.matchAll(/(?<=^\ufeff{0,3})\ufeff|\r(?=\n)/g), ({ index }) => text.toPoint(index));
  return {
    text: new Text(toLineFeeds(text.value.replace(/^\ufeff{1,4}/, ''))),
    spans: moved(spans, (point) => point - countLeading(gone, (at) => at < point)),
  };
}
