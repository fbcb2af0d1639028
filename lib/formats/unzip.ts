import { pipeline, Readable } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import yauzl from 'yauzl';
import { isShokenError } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import { fileMessages as messages } from '@/lib/i18n/formats';
import { TextFile } from './decode';
import { clip, fileError } from './notice';
import { bytesSource, CHUNK_BYTES, readBytes, type Source } from './source';

const BLOCK_BYTES = 2 ** 18;
const LOCAL_HEADER_BYTES = 30;
const DEFLATED = 8;

/** Serves a zip's many small reads from a few large ones, since a source may be rows of a database. */
class Blocks extends yauzl.RandomAccessReader {
  readonly #blocks = new LRUCache<number, Buffer>({ max: 64 });

  constructor(readonly source: Source) {
    super();
  }

  async bytes(start: number, end: number): Promise<Buffer> {
    if (end > this.source.size) throw new RangeError('unexpected end of file');
    const parts: Buffer[] = [];
    for (let at = start - (start % BLOCK_BYTES); at < end; at += BLOCK_BYTES) {
      let block = this.#blocks.get(at);
      if (!block) {
        block = await readBytes(this.source, at, Math.min(at + BLOCK_BYTES, this.source.size));
        this.#blocks.set(at, block);
      }
      parts.push(block.subarray(Math.max(0, start - at), end - at));
    }
    return parts.length === 1 ? parts[0]! : Buffer.concat(parts);
  }

  override read(into: Buffer, offset: number, length: number, at: number, done: (error: Error | null) => void): void {
    this.bytes(at, at + length).then((bytes) => {
      bytes.copy(into, offset);
      process.nextTick(done, null);
    }, done);
  }
}

const damaged = (name: string, error?: unknown) =>
  isShokenError(error) ? error : fileError('bad-archive', name, undefined, messages.badArchive);

/** Holds only a few numbers, since an archive may have half a million. */
class ZipEntry implements Source {
  readonly size: number;
  readonly #offset: number;
  readonly #packed: number;
  readonly #deflated: boolean;
  readonly #checksum: number;

  constructor(
    readonly archive: Blocks,
    readonly path: string,
    entry: yauzl.Entry,
  ) {
    this.size = entry.uncompressedSize;
    this.#offset = entry.relativeOffsetOfLocalHeader;
    this.#packed = entry.compressedSize;
    this.#deflated = entry.compressionMethod === DEFLATED;
    this.#checksum = entry.crc32;
  }

  get name(): string {
    return `${this.archive.source.name}/${this.path}`;
  }

  async #unpacked(): Promise<AsyncIterable<Uint8Array> | Iterable<Uint8Array>> {
    const header = await this.archive.bytes(this.#offset, this.#offset + LOCAL_HEADER_BYTES);
    const start = this.#offset + LOCAL_HEADER_BYTES + header.readUInt16LE(26) + header.readUInt16LE(28);
    const end = start + this.#packed;
    if (Math.max(this.size, this.#packed) <= CHUNK_BYTES) {
      const bytes = await this.archive.bytes(start, end);
      return [this.#deflated ? inflateRawSync(bytes, { maxOutputLength: this.size + 1, chunkSize: 2048 }) : bytes];
    }
    if (end > this.archive.source.size) throw damaged(this.name);
    const packed = this.archive.source.open(start, end);
    if (!this.#deflated) return packed;
    // An error in any stage also ends the iteration of the last, which is where it is caught.
    return pipeline(Readable.from(packed), createInflateRaw({ chunkSize: CHUNK_BYTES }), () => {});
  }

  /** Never gives more than the size that the archive declared. */
  async *open(start = 0, end = this.size): AsyncGenerator<Uint8Array> {
    let [at, checksum] = [0, 0];
    try {
      for await (const chunk of await this.#unpacked()) {
        const part = chunk.subarray(Math.max(0, start - at), Math.max(0, end - at));
        at += chunk.length;
        if (chunk.length) checksum = crc32(chunk, checksum);
        if (at > this.size || (at === this.size && checksum !== this.#checksum)) throw damaged(this.name);
        yield part;
        if (at >= end && end < this.size) return;
      }
    } catch (error) {
      throw damaged(this.name, error);
    }
    if (at < this.size) throw damaged(this.name);
  }
}

/** Japanese Windows writes names in CP932, and macOS in decomposed UTF-8. Neither says so. */
async function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): Promise<string> {
  const plain = fileNameRaw.toString();
  if (!plain.includes('\ufffd')) return plain.replaceAll('\\', '/').normalize('NFC');
  const standard = () => yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  if (extraFields.some(({ id }) => id === 0x7075)) return standard();
  return new TextFile(bytesSource('', fileNameRaw), 'shift_jis')
    .head()
    .then((name) => name.replaceAll('\\', '/'), standard);
}

/** The files of a zip. Nothing is unpacked to disk, so a path in it can do no harm. */
export async function zipEntries(source: Source): Promise<ZipEntry[]> {
  const refuse = (...[code, cause]: [string, typeof messages.badArchive]) =>
    fileError(code, source.name, undefined, cause);
  const archive = new Blocks(source);
  const entries: ZipEntry[] = [];
  let unpacked = 0;
  try {
    const options = { lazyEntries: true, decodeStrings: false, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(archive, source.size, options);
    if (zip.entryCount > LIMITS.archiveEntries)
      throw refuse('too-large', messages.tooManyEntries(LIMITS.archiveEntries));
    for await (const entry of zip.eachEntry()) {
      const path = await nameOf(entry);
      if (path.endsWith('/')) continue;
      if (entry.isEncrypted()) throw refuse('bad-archive', messages.encrypted);
      if (entry.compressionMethod && entry.compressionMethod !== DEFLATED) {
        throw refuse('bad-archive', messages.compression(clip(path)));
      }
      unpacked += Math.max(entry.uncompressedSize, entry.compressedSize);
      if (unpacked > LIMITS.archiveBytes)
        throw refuse('too-large', messages.unpacksTooLarge(LIMITS.archiveBytes / 2 ** 20));
      entries.push(new ZipEntry(archive, path, entry));
    }
  } catch (error) {
    throw damaged(source.name, error);
  }
  return entries;
}
