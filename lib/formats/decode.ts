import { isAscii, isUtf8 } from 'node:buffer';
import { TextDecoder } from 'node:util';
import Encoding from 'encoding-japanese';
import { ShokenError } from '@/lib/core/errors';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { countLines } from './lines';
import { clip, fileError } from './notice';
import { CHUNK_BYTES, type Source } from './source';

const DETECTED: Record<string, string> = { UTF8: 'utf-8', SJIS: 'shift_jis', EUCJP: 'euc-jp', JIS: 'iso-2022-jp' };
const ALIASES: Record<string, string> = { cp932: 'shift_jis', eucjp: 'euc-jp', 'latin-1': 'latin1' };
const MARKS: Record<string, string> = { efbb: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
const ESCAPE_TO_KANJI = '\x1b$B';

function decoderFor(label: string): TextDecoder {
  try {
    return new TextDecoder(ALIASES[label.toLowerCase()] ?? label, { fatal: true });
  } catch {
    throw new ShokenError('encoding', messages.unknownEncoding(clip(label)));
  }
}

function detect(bytes: Buffer, last: boolean): string | undefined {
  // A sample must end between characters, and no multibyte character of these encodings holds a byte below `0`.
  const cut = last ? bytes.length : bytes.findLastIndex((byte) => byte < 0x30) + 1;
  const sample = cut > bytes.length / 2 ? bytes.subarray(0, cut) : bytes;
  const zero = sample.indexOf(0);
  // Fixed-width exports leave a few nulls in UTF-8. UTF-16 that could pass for it is full of them.
  const fewZeros = zero < 0 || sample.filter((byte) => byte === 0).length < sample.length / 10;
  if (fewZeros && !sample.includes(ESCAPE_TO_KANJI)) {
    if ([0, 1, 2, 3].some((less) => (!less || !last) && isUtf8(sample.subarray(0, sample.length - less))))
      return 'utf-8';
  }
  const found = Encoding.detect(sample);
  if (found && found.startsWith('UTF16')) return zero % 2 ? 'utf-16le' : 'utf-16be';
  return (found && DETECTED[found]) || undefined;
}

async function* evenChunks(source: Source): AsyncGenerator<[bytes: Buffer, last: boolean]> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.open()) {
    for (let at = 0; at < chunk.length; at += CHUNK_BYTES) {
      if (size >= CHUNK_BYTES) {
        yield [Buffer.concat(held), false];
        [held, size] = [[], 0];
      }
      held.push(chunk.subarray(at, at + CHUNK_BYTES));
      size += held.at(-1)!.length;
    }
  }
  yield [Buffer.concat(held), true];
}

/** A source as text, without its byte-order mark. A mark outranks the `given` encoding, which outranks detection. */
export class TextFile {
  /** Known once the first character outside ASCII has been read. */
  encoding = 'utf-8';
  /** Whether `encoding` is a guess that could be wrong. */
  assumed = false;
  marked = false;

  constructor(
    readonly source: Source,
    readonly given?: string,
  ) {}

  get name(): string {
    return this.source.name;
  }

  #choose(bytes: Buffer, first: boolean, last: boolean): TextDecoder | undefined {
    const marked = first ? MARKS[bytes.toString('hex', 0, 2)] : undefined;
    const declared = first
      ? /^<\?xml[^>]*encoding=["'](iso-8859-1|windows-1252)/i.exec(bytes.toString('latin1', 0, 99))
      : null;
    const known = marked ?? this.given ?? (declared && !isUtf8(bytes) ? declared[1] : undefined);
    if (!known && isAscii(bytes) && !bytes.includes(0) && !bytes.includes(ESCAPE_TO_KANJI)) return undefined;
    const label = known ?? detect(bytes, last);
    if (!label) throw fileError('encoding', this.name, undefined, messages.notText);
    const decoder = decoderFor(label);
    this.encoding = decoder.encoding;
    this.assumed = !known && label !== 'utf-8';
    this.marked = marked !== undefined;
    return decoder;
  }

  async *chunks(): AsyncGenerator<string> {
    let decoder: TextDecoder | undefined;
    let first = true;
    let line = 1;
    for await (const [bytes, last] of evenChunks(this.source)) {
      decoder ??= this.#choose(bytes, first, last);
      first = false;
      let text: string;
      try {
        text = decoder ? decoder.decode(bytes, { stream: !last }) : bytes.toString('latin1');
      } catch {
        const loose = new TextDecoder(this.encoding).decode(bytes);
        line += countLines(loose, 0, loose.indexOf('\ufffd', 3));
        throw fileError('encoding', this.name, line, messages.badBytes(this.encoding));
      }
      if (!last) line += countLines(text);
      yield text;
    }
  }

  /** The whole text, or `undefined` as soon as it is longer than `most` UTF-16 units. */
  async whole(most: number): Promise<string | undefined> {
    let text = '';
    for await (const chunk of this.chunks()) if ((text += chunk).length > most) return undefined;
    return text;
  }

  /** Enough of the start to recognize the format. */
  async head(): Promise<string> {
    for await (const chunk of this.chunks()) return chunk;
    return '';
  }
}
