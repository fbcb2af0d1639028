import { createHash, type Hash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { ShokenError } from '@/lib/core/errors';
import { paperMessages as messages } from '@/lib/i18n/paper';
import { causeOf, request } from './request';

export interface PinnedFile {
  url: string;
  /** A SHA-256, or a git blob id, told apart by their length. */
  digest: string;
  mostBytes: number;
}

export async function hasDigest(path: string, digest: string): Promise<boolean> {
  const hash: Hash =
    digest.length === 40 ? createHash('sha1').update(`blob ${(await stat(path)).size}\0`) : createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex') === digest;
}

/** The file appears at `path` only when it is whole and has its digest. */
export async function download(
  { url, digest, mostBytes }: PinnedFile,
  path: string,
  signal?: AbortSignal,
): Promise<void> {
  const partial = `${path}.part`;
  const { origin, pathname } = new URL(url);
  const shown = origin + pathname;
  const wrong = new ShokenError('wrong-download', messages.wrongDigest(shown, digest), 502);
  try {
    const response = await request(url, { signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    await pipeline(
      response.body,
      async function* (chunks: AsyncIterable<Uint8Array>) {
        let size = 0;
        for await (const chunk of chunks) {
          if ((size += chunk.length) > mostBytes) throw wrong;
          yield chunk;
        }
      },
      createWriteStream(partial),
    );
    if (!(await hasDigest(partial, digest))) throw wrong;
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    if (error === wrong || signal?.aborted) throw error;
    throw new ShokenError('download-failed', messages.downloadFailed(shown, causeOf(error)), 502);
  }
}
