import { fileMessages as messages } from '@/lib/i18n/formats';
import type { TextFile } from './decode';
import { scan, withLineFeeds } from './lines';
import { OPAQUE, TAG_REST, unescapeXml } from './markup';
import { fileError } from './notice';
import { documentTooLong } from './reader';

export interface XmlElement {
  /** The source of its attributes, for `readAttributes`. */
  rest: string;
  /** The source between its tags. */
  content: string;
}

/** Finds the elements of one name, with any prefix, in XML that a program wrote. They must not nest. */
export class ElementFinder {
  readonly #tags: RegExp;

  constructor(name: string) {
    this.#tags = new RegExp(`<(/?)(?:\\w{1,20}:)?${name}(${TAG_REST})>|${OPAQUE}`, 'g');
  }

  /** The whole elements of `source`. What stands from `used` on may start another, which is `open` if its tag is whole. */
  #search(source: string): { found: XmlElement[]; used: number; open: boolean } {
    const tags = this.#tags;
    const found: XmlElement[] = [];
    let opened: RegExpExecArray | undefined;
    let unfinished: number | undefined;
    let end = 0;
    tags.lastIndex = 0;
    for (let tag; (tag = tags.exec(source));) {
      const { 1: closing, 2: rest, index } = tag;
      end = tags.lastIndex;
      if (rest === undefined) {
        if (end === source.length) unfinished = index;
      } else if (!closing && rest.endsWith('/')) found.push({ rest, content: '' });
      else if (!closing) opened = tag;
      else if (opened) {
        found.push({ rest: opened[2]!, content: source.slice(opened.index + opened[0].length, index) });
        opened = undefined;
      }
    }
    return {
      found,
      used: opened?.index ?? unfinished ?? Math.max(end, source.lastIndexOf('<')),
      open: opened !== undefined,
    };
  }

  within(source: string): XmlElement[] {
    return this.#search(source).found;
  }

  /** A few at a time. Refuses one that is longer than `most` UTF-16 units, or never ends. */
  stream(file: TextFile, most: number): AsyncGenerator<XmlElement[]> {
    const search = (buffer: string) => this.#search(buffer);
    return scan(withLineFeeds(file.chunks()), function* (buffer, last) {
      const { found, used, open } = search(buffer);
      yield found;
      if (buffer.length - used > most) throw documentTooLong(file.name);
      if (last && open) throw fileError('bad-xml', file.name, undefined, messages.cutShort);
      return used;
    });
  }
}

/** The text of an element that holds no other. */
export function textOf({ content }: XmlElement): string {
  if (!content.includes('<')) return unescapeXml(content);
  const parts = content.split(/<!\[CDATA\[([^]*?)(?:\]\]>|$)/);
  return parts.map((part, index) => (index % 2 ? part : unescapeXml(part))).join('');
}
