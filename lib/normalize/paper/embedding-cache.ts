import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import type { Embed } from './vectors';

export interface CacheOptions {
  /** Keeps vectors from run to run. A file serves one encoder, and holds digests in place of texts. */
  file?: string;
  onProgress?: (done: number, total: number) => void;
}

const BATCH = 100;
const DIGEST = 32;
const keyOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** A record is a digest, a vector's size in bytes, and the vector. One that a crash cut short is dropped. */
function readCache(file: string): Map<string, Float32Array> {
  const vectors = new Map<string, Float32Array>();
  const bytes = readFileSync(file);
  let at = 0;
  for (let start; (start = at + DIGEST + 4) <= bytes.length;) {
    const end = start + bytes.readUInt32LE(start - 4);
    if (end > bytes.length) break;
    vectors.set(
      bytes.toString('hex', at, at + DIGEST),
      new Float32Array(Uint8Array.from(bytes.subarray(start, end)).buffer),
    );
    at = end;
  }
  if (at < bytes.length) truncateSync(file, at);
  return vectors;
}

/** `embed`, asked once for each text. */
export function cached(embed: Embed, { file, onProgress }: CacheOptions = {}): Embed {
  const known = file && existsSync(file) ? readCache(file) : new Map<string, Float32Array>();
  return async (texts) => {
    const missing = [...new Set(texts)].filter((text) => !known.has(keyOf(text)));
    for (let done = 0; done < missing.length; done += BATCH) {
      const batch = missing.slice(done, done + BATCH);
      const records = (await embed(batch)).flatMap((vector, index) => {
        const key = keyOf(batch[index]!);
        known.set(key, vector);
        return [Buffer.from(key, 'hex'), Uint32Array.of(vector.byteLength), vector].map(
          (part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
        );
      });
      if (file) appendFileSync(file, Buffer.concat(records));
      onProgress?.(done + batch.length, missing.length);
    }
    return texts.map((text) => known.get(keyOf(text))!);
  };
}
