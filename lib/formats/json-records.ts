import type { z } from 'zod';
import { fileMessages as messages } from '@/lib/i18n/formats';
import type { TextFile } from './decode';
import { countLines, scan, withLineFeeds } from './lines';
import { clip, fileError } from './notice';
import { documentTooLong, MOST_SPANS, RECORD_UNITS, tooManySpans } from './reader';

export interface JsonRecord {
  value: Record<string, unknown>;
  line: number;
}

/** Where the object that opens at `start` ends, or -1 if `buffer` ends first. */
function objectEnd(buffer: string, start: number): number {
  let depth = 0;
  for (let at = start; at < buffer.length; at++) {
    const code = buffer.charCodeAt(at);
    if (code === 0x22) {
      for (let inside; ++at < buffer.length && (inside = buffer.charCodeAt(at)) !== 0x22;) if (inside === 0x5c) at++;
    } else if (code === 0x7b) depth++;
    else if (code === 0x7d && --depth === 0) return at + 1;
  }
  return -1;
}

/** Each takes twenty times the memory of its source. Label Studio has the most for a span. */
const MOST_CONTAINERS = 5 * MOST_SPANS;

function tooManyContainers(source: string): boolean {
  if (source.length <= MOST_CONTAINERS) return false;
  const opening = /[[{]/g;
  let count = 0;
  while (count <= MOST_CONTAINERS && opening.test(source)) count++;
  return count > MOST_CONTAINERS;
}

function parsed(source: string, file: string, line: number): JsonRecord['value'] | undefined {
  if (tooManyContainers(source)) throw tooManySpans(file, line);
  try {
    return JSON.parse(source) as JsonRecord['value'];
  } catch {
    // The parser's own message quotes the text.
    return undefined;
  }
}

/** The objects of a JSON list, or of JSON lines, or of any run of objects, one at a time. */
export function jsonRecords(file: TextFile): AsyncGenerator<JsonRecord> {
  let line = 1;
  let state: 'start' | 'lines' | 'list' | 'closed' = 'start';
  const refuse = (cause = messages.badJson) => fileError('bad-json', file.name, line, cause);

  return scan(withLineFeeds(file.chunks()), function* (buffer, last) {
    let at = 0;
    let lineEnd = 0;
    while (at < buffer.length) {
      const character = buffer[at]!;
      if (character !== '{' || state === 'closed') {
        if (character === '\n') line++;
        else if (character === '[' && state === 'start') state = 'list';
        else if (character === ']' && state === 'list') state = 'closed';
        else if (!/[\s,]/.test(character)) throw refuse();
        at++;
        continue;
      }
      if (state === 'start') state = 'lines';
      // Most records fill a line, and then the parser alone can tell that they are whole.
      const fresh = lineEnd >= 0 && lineEnd <= at;
      if (fresh) lineEnd = buffer.indexOf('\n', at);
      let end = buffer[lineEnd - 1] === ',' ? lineEnd - 1 : lineEnd;
      let value =
        fresh && buffer[end - 1] === '}' && end - at < RECORD_UNITS
          ? parsed(buffer.slice(at, end), file.name, line)
          : undefined;
      if (!value) {
        end = objectEnd(buffer, at);
        if ((end < 0 ? buffer.length : end) - at > RECORD_UNITS) throw documentTooLong(file.name, line);
        if (end < 0 && !last) return at;
        value = end < 0 ? undefined : parsed(buffer.slice(at, end), file.name, line);
        if (!value) throw refuse();
      }
      yield { value, line };
      line += countLines(buffer, at, end);
      at = end;
    }
    if (last && state === 'list') throw refuse(messages.cutShort);
    return at;
  });
}

/** A list of millions of wrong items would otherwise get as many issues. */
const FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** A record in the shape of `schema`, or an error that names the field. */
export function shaped<T>(schema: z.ZodType<T>, { value, line }: JsonRecord, file: string): T {
  const result = schema.safeParse(value, FIRST_ISSUE);
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  const expected = issue.code === 'invalid_type' ? issue.expected : undefined;
  throw fileError('bad-field', file, line, messages.badField(clip(issue.path.join('.')), expected));
}
