import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { ShokenError } from '@/lib/core/errors';
import { fileSource, type Source } from '@/lib/formats/source';
import { paperMessages as messages } from '@/lib/i18n/paper';
import { causeOf, request } from './request';

export interface PinnedFile {
  url: string;
  /** A SHA-256, or a git blob id, told apart by their length. */
  digest: string;
  mostBytes: number;
}

export async function digestOf(source: Source, kind: 'git' | 'sha256'): Promise<string> {
  const hash = kind === 'git' ? createHash('sha1').update(`blob ${source.size}\0`) : createHash('sha256');
  for await (const chunk of source.open()) hash.update(chunk);
  return hash.digest('hex');
}

export async function hasDigest(path: string, digest: string): Promise<boolean> {
  return digest === (await digestOf(fileSource(path), digest.length === 40 ? 'git' : 'sha256'));
}

/** The file appears at `path` only when it is whole and has its digest. */
export async function download({ url, digest, mostBytes }: PinnedFile, path: string): Promise<void> {
  const partial = `${path}.part`;
  const { origin, pathname } = new URL(url);
  const shown = origin + pathname;
  const wrong = new ShokenError('wrong-download', messages.wrongDigest(shown, digest), 502);
  try {
    const response = await request(url);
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
    if (error === wrong) throw error;
    throw new ShokenError('download-failed', messages.downloadFailed(shown, causeOf(error)), 502);
  }
}
