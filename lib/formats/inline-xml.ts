import type { Mark } from '@/lib/core/spans';
import type { Text } from '@/lib/core/text';
import { conceptAttributes } from './concepts';
import { escapeAttribute, escapeText } from './markup';

export type Attributes = [name: string, value: string | undefined][];
export type Element = [name: string, attributes: Attributes];

export function attributeList(attributes: Attributes): string {
  let list = '';
  for (const [name, value] of attributes) if (value !== undefined) list += ` ${name}="${escapeAttribute(value)}"`;
  return list;
}

/** A span in the paper's spelling, with its confirmed concepts. */
export const paperElement = (span: Mark): Element => [
  span.tag,
  [...Object.entries(span.attributes), ...conceptAttributes(span)],
];

/** A text with its sorted spans as tags. Safe to import in the browser. */
export function inlineXml<M extends Mark>(
  text: Text,
  spans: readonly M[],
  elementOf: (span: M) => Element = paperElement,
): string {
  let xml = '';
  let from = 0;
  for (const span of spans) {
    const [name, own] = elementOf(span);
    xml += `${escapeText(text.slice(from, span.start))}<${name}${attributeList(own)}>${escapeText(text.of(span))}</${name}>`;
    from = span.end;
  }
  return xml + escapeText(text.slice(from));
}
