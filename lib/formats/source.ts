import { createReadStream, readFileSync, statSync } from 'node:fs';

/** Named bytes that can be read many times, and in part. `end` is exclusive. */
export interface Source {
  name: string;
  size: number;
  open(start?: number, end?: number): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export const CHUNK_BYTES = 2 ** 16;

export function bytesSource(name: string, content: Uint8Array | string): Source {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return {
    name,
    size: bytes.length,
    *open(start = 0, end = bytes.length) {
      for (let at = start; at < end; at += CHUNK_BYTES) yield bytes.subarray(at, Math.min(end, at + CHUNK_BYTES));
    },
  };
}

export function fileSource(path: string, name = path): Source {
  const stats = statSync(path);
  // A pipe can be read only once.
  if (!stats.isFile()) return bytesSource(name, readFileSync(path));
  const { size } = stats;
  return {
    name,
    size,
    open: (start = 0, end = size) =>
      size > CHUNK_BYTES && start < end
        ? createReadStream(path, { start, end: end - 1 })
        : [readFileSync(path).subarray(start, end)],
  };
}

export async function readBytes(source: Source, start?: number, end?: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of source.open(start, end)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** In lower case, without the dot. */
export const extensionOf = (name: string): string => /\.([a-z]\w*)$/i.exec(name)?.[1]?.toLowerCase() ?? '';

export function withoutExtension(name: string): string {
  const extension = extensionOf(name);
  return extension ? name.slice(0, -extension.length - 1) : name;
}
