import { Text } from '@/lib/core/text';
import { takeConcepts } from './concepts';
import type { RawSpan } from './reader';

/** What follows a tag's name, up to its `>`. It stops at any `<`, so a search with it takes linear time. */
export const TAG_REST = `(?:\\s[^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*){0,200}|/)?`;
/** A comment, CDATA section or instruction, in which nothing is a tag. An unclosed one reaches to the end. */
export const OPAQUE = '<!--[^]*?(?:-->|$)|<!\\[CDATA\\[[^]*?(?:\\]\\]>|$)|<\\?[^]*?(?:\\?>|$)';
export const ENTITY = /&(?:(lt|gt|amp|quot|apos)|#(\d{1,7})|#x([\da-fA-F]{1,6}));/g;

const NAMED: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const ESCAPES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' };
/** Word processors curl the quotes of tags that people type. */
const ATTRIBUTE = /(?<=^|[\s"'])([^\s=]{1,200})\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”]([^“”]*)[“”]|([^\s/]+))/g;
/** Numbers that other programs give their spans, and our own unconfirmed candidate. */
const BOOKKEEPING = new Set(['id', 'tid', 'suggested']);

export function unescapeXml(source: string): string {
  if (!source.includes('&')) return source;
  return source.replace(ENTITY, (whole, name?: string, decimal?: string, hex?: string) => {
    const code = Number(decimal ?? `0x${hex}`);
    return name ? NAMED[name]! : code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** XML has no way to write a control character, so it becomes an instruction that our reader knows. */
export const escapeText = (text: string): string =>
  text.replace(/[<>&]|[^\t\n -\ufffd]/g, (found) => ESCAPES[found] ?? `<?char ${found.charCodeAt(0)}?>`);

export const escapeAttribute = (value: string): string =>
  value.replace(/[<>&"]|[^ -\ufffd]/g, (c) => ESCAPES[c] ?? (/[\t\n\r]/.test(c) ? `&#${c.charCodeAt(0)};` : '\ufffd'));

export function readAttributes(source: string): Record<string, string> {
  const attributes: Record<string, string> = {};
  if (source.length < 3) return attributes;
  ATTRIBUTE.lastIndex = 0;
  for (let found; (found = ATTRIBUTE.exec(source));) {
    const value = found[2] ?? found[3] ?? found[4] ?? found[5]!;
    attributes[found[1]!] = /[\t\n&]/.test(value) ? unescapeXml(value.replace(/[\t\n]/g, ' ')) : value;
  }
  return attributes;
}

/** Gathers a text and its spans from inline tags. */
export class InlineBuilder {
  text = '';
  readonly #spans: RawSpan[] = [];

  /** Starts a span here, from a tag's name and the source of its attributes. */
  open(tag: string, rest: string, at: number): RawSpan {
    const span = { start: this.text.length, end: this.text.length, tag, attributes: readAttributes(rest), at };
    for (const name in span.attributes) if (BOOKKEEPING.has(name)) delete span.attributes[name];
    takeConcepts(span);
    this.#spans.push(span);
    return span;
  }

  close(span: RawSpan): void {
    span.end = this.text.length;
  }

  finish(): { text: string; spans: RawSpan[] } {
    const text = new Text(this.text);
    if (text.length < this.text.length) {
      const point = (counted: number) => text.toPoint(counted);
      for (const span of this.#spans) [span.start, span.end] = [point(span.start), point(span.end)];
    }
    return { text: this.text, spans: this.#spans };
  }
}
