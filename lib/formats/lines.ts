import { countLeading } from '@/lib/core/text';

export function countLines(text: string, from = 0, to = text.length): number {
  const part = text.slice(from, to);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}

export type Locate = (index: number) => { line: number; column: number };

/** Finds an index of `source` in its file, where `source` starts at `line` and `column`. Costs nothing until asked. */
export function locator(source: string, line = 1, column = 1): Locate {
  let starts: number[] | undefined;
  let pairs: number[] = [];
  return (index) => {
    if (!starts) {
      starts = Array.from(source.matchAll(/\r\n?|\n/g), (found) => found.index + found[0].length);
      pairs = Array.from(source.matchAll(/[\ud800-\udbff]/g), (found) => found.index);
    }
    const below = countLeading(starts, (start) => start <= index);
    const start = starts[below - 1] ?? 0;
    const wide = countLeading(pairs, (pair) => pair < index) - countLeading(pairs, (pair) => pair < start);
    return { line: line + below, column: index - start - wide + (below ? 1 : column) };
  };
}

export const toLineFeeds = (text: string): string => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);

/** `chunks` with CRLF and CR as LF, also where a chunk ends between the two. */
export async function* withLineFeeds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    yield toLineFeeds(afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk);
    if (chunk) afterReturn = chunk.endsWith('\r');
  }
}

/**
 * Feeds a stream to `take`, which yields what it can and returns how much of the buffer it used.
 * A buffer that gave nothing is offered again only once it has doubled, so time stays linear.
 */
export async function* scan<T>(
  chunks: AsyncIterable<string>,
  take: (buffer: string, last: boolean) => Generator<T, number>,
): AsyncGenerator<T> {
  let buffer = '';
  let wanted = 0;
  for await (const chunk of chunks) {
    buffer += chunk;
    if (buffer.length < wanted) continue;
    buffer = buffer.slice(yield* take(buffer, false));
    wanted = buffer.length * 2;
  }
  yield* take(buffer, true);
}
