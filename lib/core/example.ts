import type { Guideline } from './guideline';
import type { Mark } from './spans';
import { Text } from './text';

const TOKEN = /<\/>|<([A-Za-z][\w-]*)(?: ([\w-]+))?(?: #([\w-]+))?>|[^]/gu;

export interface ExampleMark extends Mark {
  /** The manual section that the span illustrates. */
  section?: string;
}

/** Whether every tag in `source` is closed and holds some text. */
export function isExample(source: string): boolean {
  let depth = 0;
  let justOpened = false;
  for (const [token, tag] of source.matchAll(TOKEN)) {
    if (token === '</>' && (justOpened || --depth < 0)) return false;
    justOpened = tag !== undefined;
    if (justOpened) depth++;
  }
  return depth === 0;
}

/**
 * Reads the shorthand of manuals and practice documents: `<A>右肺</>に<D positive #lists>結節</>`.
 * Spans come in order of opening. They may nest or break other rules, since a manual also shows mistakes.
 */
export function readExample(guideline: Guideline, source: string): { text: Text; spans: ExampleMark[] } {
  const spans: ExampleMark[] = [];
  const open: Mark[] = [];
  const characters: string[] = [];
  for (const [token, tag, value, section] of source.matchAll(TOKEN)) {
    const at = characters.length;
    if (tag) {
      const attributes = value ? { [guideline.attributeOf(tag)?.name ?? 'value']: value } : {};
      const span = { start: at, end: at, tag, attributes, ...(section && { section }) };
      spans.push(span);
      open.push(span);
    } else if (token === '</>' && open.length > 0) open.pop()!.end = at;
    else characters.push(token);
  }
  return { text: new Text(characters.join('')), spans };
}
