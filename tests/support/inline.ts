import { lungGuideline } from '@/guidelines/lung-2020';
import type { Mark, Span } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';

/** Reads the tests' shorthand: `<A>右肺</>に<D positive>結節</>`. Tags may nest. Ids are s0, s1… in order of opening. */
export function inline(source: string): { text: Text; spans: Span[] } {
  const spans: Span[] = [];
  const open: Span[] = [];
  let plain = '';
  let at = 0;
  for (const [token, tag, value] of source.matchAll(/<\/>|<([A-Z][\w-]*)(?: (\w+))?>|[^]/gu)) {
    if (token === '</>') open.pop()!.end = at;
    else if (tag) {
      const attributes = value ? { [lungGuideline.attributeOf(tag)?.name ?? 'state']: value } : {};
      const span: Span = { id: `s${spans.length}`, start: at, end: at, tag, attributes, origin: 'drawn' };
      spans.push(span);
      open.push(span);
    } else [plain, at] = [plain + token, at + 1];
  }
  return { text: new Text(plain), spans };
}

/** Writes sorted spans in the shorthand that `inline` reads. */
export function showInline(text: Text, spans: readonly Mark[]): string {
  const pieces = spans.map((span, index) => {
    const label = [span.tag, lungGuideline.valueOf(span)].filter(Boolean).join(' ');
    return `${text.slice(spans[index - 1]?.end ?? 0, span.start)}<${label}>${text.of(span)}</>`;
  });
  return pieces.join('') + text.slice(spans.at(-1)?.end ?? 0);
}
