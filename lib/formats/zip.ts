import { constants, crc32, deflateRawSync } from 'node:zlib';

const MOST_32 = 0xffffffff;
const UTF8_NAME = 0x800;
const SIZES_FOLLOW = 0x8;
const DEFLATED = 8;
/** 1980-01-01, the earliest date that a zip can hold. */
const FIXED_DATE = 0x21;
const LAST_BLOCK = Buffer.from([3, 0]);
const BATCH_BYTES = 2 ** 16;

interface Entry {
  name: Buffer;
  flags: number;
  checksum: number;
  size: number;
  packed: number;
  held: Buffer[];
}

/** Little-endian numbers, each after its width in bytes. */
function record(...fields: [width: 2 | 4 | 8, value: number][]): Buffer {
  const bytes = Buffer.allocUnsafe(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    at =
      width === 8
        ? bytes.writeBigUInt64LE(BigInt(value), at)
        : bytes.writeUIntLE(Math.min(value, 256 ** width - 1), at, width);
  }
  return bytes;
}

function description({ name, flags, checksum, size, packed }: Entry, extra = 0): Buffer {
  const [version, mostOr] = extra ? [45, () => MOST_32] : [20, (value: number) => value];
  const sizes = record([4, checksum], [4, mostOr(packed)], [4, mostOr(size)], [2, name.length], [2, extra]);
  return Buffer.concat([record([2, version], [2, flags], [2, DEFLATED], [2, 0], [2, FIXED_DATE]), sizes]);
}

const localHeader = (entry: Entry) => Buffer.concat([record([4, 0x04034b50]), description(entry), entry.name]);

function directoryRecord(entry: Entry, offset: number): Buffer {
  const large = Math.max(entry.size, entry.packed, offset) >= MOST_32;
  const extra = large ? record([2, 1], [2, 24], [8, entry.size], [8, entry.packed], [8, offset]) : record();
  const place = record([2, 0], [2, 0], [2, 0], [4, 0o100644 * 2 ** 16], [4, large ? MOST_32 : offset]);
  return Buffer.concat([
    record([4, 0x02014b50], [2, 0x32d]),
    description(entry, extra.length),
    place,
    entry.name,
    extra,
  ]);
}

function directoryEnd(count: number, start: number, end: number): Buffer {
  const plain = record([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, end - start], [4, start], [2, 0]);
  if (count < 0xffff && end < MOST_32) return plain;
  const large = record(
    [4, 0x06064b50],
    [8, 44],
    [2, 45],
    [2, 45],
    [8, 0],
    [8, count],
    [8, count],
    [8, end - start],
    [8, start],
  );
  return Buffer.concat([large, record([4, 0x07064b50], [4, 0], [8, end], [4, 1]), plain]);
}

function append(entry: Entry, content: string | Uint8Array, last: boolean): void {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const finishFlush = last ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
  const chunkSize = Math.max(1024, bytes.length >> 3);
  const packed = bytes.length
    ? deflateRawSync(bytes, { level: 2, finishFlush, chunkSize })
    : last
      ? LAST_BLOCK
      : record();
  if (bytes.length) entry.checksum = crc32(bytes, entry.checksum);
  entry.size += bytes.length;
  entry.packed += packed.length;
  entry.held.push(packed);
}

/**
 * Streams a zip with no dates in it. Zip libraries take one file at a time, but the parts of an export's splits
 * take turns: here the first such file is streamed, and the others wait compressed, so no text touches the disk.
 */
export async function* zipped(
  pieces: AsyncIterable<{ path: string; content: string | Uint8Array; whole: boolean }>,
): AsyncGenerator<Uint8Array> {
  const waiting = new Map<string, Entry>();
  /** As strings, which take less memory than as many buffers. */
  const directory: string[] = [];
  let streamed: { entry: Entry; offset: number } | undefined;
  let batch: Buffer[] = [];
  let [position, sent] = [0, 0];

  const put = (parts: Buffer[]) => {
    for (const part of parts) {
      batch.push(part);
      position += part.length;
    }
  };
  const list = (entry: Entry, offset: number) => directory.push(directoryRecord(entry, offset).toString('latin1'));
  const putWhole = (entry: Entry) => {
    list(entry, position);
    put([localHeader(entry), ...entry.held.splice(0)]);
  };
  function* send(least = BATCH_BYTES) {
    if (position - sent < least) return;
    yield Buffer.concat(batch);
    [batch, sent] = [[], position];
  }

  for await (const { path, content, whole } of pieces) {
    const entry = waiting.get(path) ?? {
      name: Buffer.from(path),
      flags: UTF8_NAME,
      checksum: 0,
      size: 0,
      packed: 0,
      held: [],
    };
    if (!whole && !streamed) {
      entry.flags |= SIZES_FOLLOW;
      streamed = { entry, offset: position };
      put([localHeader(entry)]);
    }
    append(entry, content, !streamed);
    if (!streamed) putWhole(entry);
    else waiting.set(path, entry);
    if (entry === streamed?.entry) put(entry.held.splice(0));
    yield* send();
  }
  for (const entry of waiting.values()) {
    append(entry, '', true);
    if (entry === streamed?.entry) {
      const width = entry.size < MOST_32 ? 4 : 8;
      put([...entry.held, record([4, 0x08074b50], [4, entry.checksum], [width, entry.packed], [width, entry.size])]);
      list(entry, streamed.offset);
    } else putWhole(entry);
    yield* send();
  }
  const start = position;
  for (const item of directory) {
    put([Buffer.from(item, 'latin1')]);
    yield* send();
  }
  put([directoryEnd(directory.length, start, position)]);
  yield* send(0);
}
