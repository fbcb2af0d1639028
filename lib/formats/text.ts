import { fileMessages, noticeMessages } from '@/lib/i18n/formats';
import { readLabel } from './labels';
import { locator, toLineFeeds } from './lines';
import { InlineBuilder, TAG_REST, unescapeXml } from './markup';
import { clip, fileError } from './notice';
import {
  documentTooLong,
  MOST_SPANS,
  RECORD_UNITS,
  tooManySpans,
  type RawDocument,
  type RawNotice,
  type RawSpan,
  type Reader,
  type ReadOptions,
} from './reader';

const TAG = new RegExp(`<(/?)(\\p{L}[\\p{L}\\p{N}_-]{0,63})(${TAG_REST})>`, 'gu');

interface Tag {
  name: string;
  rest: string;
  at: number;
  end: number;
  /** On a closing tag, the one that it closes. */
  opener?: Tag;
  span?: RawSpan;
}

/**
 * Text that may hold inline tags. Only a known tag with its closing tag is markup, so `SpO2<90%`,
 * SOAP's `<A>` and `<P>`, and `<script>` stay text. Entities are read only in a text that has tags.
 */
export function readInline(content: string, file: string, line: number, options: ReadOptions): RawDocument {
  const source = toLineFeeds(content);
  if (options.inlineTags === false || !source.includes('<')) return { text: source, spans: [], line };
  const locate = locator(source, line);
  const known = (name: string) => readLabel(options.guideline, name, options.labels) !== undefined;
  const unpaired = (tag: string, at: number) =>
    fileError('bad-tags', file, locate(at).line, fileMessages.unpairedTag(tag));
  const open = new Map<string, Tag[]>();
  const markup: Tag[] = [];
  const notices: RawNotice[] = [];
  let opened = 0;
  for (const { 0: whole, 1: closing, 2: name = '', 3: rest = '', index: at } of source.matchAll(TAG)) {
    const key = name.toLowerCase();
    const tag: Tag = { name, rest, at, end: at + whole.length };
    if (!closing) {
      if (++opened > MOST_SPANS) throw tooManySpans(file, line);
      if (!open.get(key)?.push(tag)) open.set(key, [tag]);
      continue;
    }
    tag.opener = open.get(key)?.pop();
    if (known(name)) {
      if (!tag.opener) throw unpaired(`</${name}>`, at);
      markup.push(tag.opener, tag);
    } else if (tag.opener) {
      const message = noticeMessages.tagAsText(clip(name));
      notices.push({ code: 'tag-as-text', kind: 'warning', at: tag.opener.at, label: name, message });
    }
  }
  const unclosed = [...open.values()].flat().find(({ name, rest }) => /=\s*["'“]/.test(rest) && known(name));
  if (unclosed) throw unpaired(`<${unclosed.name}>`, unclosed.at);
  if (markup.length === 0) return { text: source, spans: [], line, locate, notices };

  const builder = new InlineBuilder();
  let from = 0;
  for (const tag of markup.sort((a, b) => a.at - b.at)) {
    builder.text += unescapeXml(source.slice(from, tag.at));
    if (tag.opener) builder.close(tag.opener.span!);
    else tag.span = builder.open(tag.name, tag.rest, tag.at);
    from = tag.end;
  }
  builder.text += unescapeXml(source.slice(from));
  return { ...builder.finish(), line, locate, notices };
}

/** One document, named after its file. */
export const readText: Reader = async function* (file, options) {
  const source = await file.text.whole(RECORD_UNITS);
  if (source === undefined) throw documentTooLong(file.name);
  if (source.trim()) yield { ...readInline(source, file.name, 1, options), id: file.stem };
};
