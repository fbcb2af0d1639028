import { ShokenError } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import type { Source } from '@/lib/formats/source';
import { serverMessages } from '@/lib/i18n/server';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';
import { notFound } from '../failures';

const PART_BYTES = 2 ** 20;
const SLICE_BYTES = 2 ** 13;
const KEPT_SLICES = 6;
const KEPT_MILLISECONDS = 24 * 3600 * 1000;

export async function sweepUploads(): Promise<void> {
  await db().upload.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - KEPT_MILLISECONDS) } } });
}

/** Streams a request's body into the database, and gives the upload's id. One that fails leaves nothing. */
export async function storeUpload(name: string, request: Request, projectId?: number): Promise<string> {
  const checkSize = (bytes: number) => {
    if (bytes > LIMITS.uploadBytes)
      throw new ShokenError('too-large', serverMessages.tooLarge(LIMITS.uploadBytes / 2 ** 20), 413);
  };
  checkSize(Number(request.headers.get('content-length')));
  const { id } = await db().upload.create({ data: { name, projectId } });
  let [stored, size] = [0, 0];
  const waiting: Uint8Array[] = [];
  const flush = async () => {
    await sql(pool(), 'INSERT INTO "UploadPart" ("uploadId", start, bytes) VALUES ($1, $2, $3)', [
      id,
      stored,
      Buffer.concat(waiting.splice(0)),
    ]);
    stored = size;
  };
  try {
    for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
      checkSize((size += chunk.length));
      waiting.push(chunk);
      if (size - stored >= PART_BYTES) await flush();
    }
    if (size > stored) await flush();
    await db().upload.update({ where: { id }, data: { size } });
    return id;
  } catch (error) {
    await db().upload.deleteMany({ where: { id } });
    throw error;
  }
}

/** An upload of the project, or with no `projectId` one of the installation, read a part at a time. */
export async function uploadSource(id: string, projectId: number | null = null): Promise<Source> {
  const [upload] = await sql<{ name: string; size: number | null }>(
    pool(),
    'SELECT name, size FROM "Upload" WHERE id = $1 AND "projectId" IS NOT DISTINCT FROM $2',
    [id, projectId],
  );
  if (!upload || upload.size === null) throw notFound();
  const { name, size } = upload;
  /** Newest first. Readers open a file several times, to find its encoding and its format. */
  const recent: { start: number; bytes: Buffer }[] = [];
  const partAt = async (at: number, end: number) => {
    const held = recent.find(({ start, bytes }) => at >= start && at < start + bytes.length);
    if (held) return held;
    const [last] = recent;
    const past = last ? at - last.start - last.bytes.length : 0;
    // A zip's entries are read in any order. Reading ahead pays only while reads follow one another.
    const ahead = last && past >= 0 && past < SLICE_BYTES ? 2 * last.bytes.length : 0;
    const length = Math.min(2 * PART_BYTES, Math.max(end - at, ahead, SLICE_BYTES));
    const [part] = await sql<{ start: number; bytes: Buffer }>(
      pool(),
      `SELECT $2::int AS start, substring(bytes FROM $2 - p.start + 1 FOR $3) AS bytes FROM "UploadPart" p
       WHERE "uploadId" = $1 AND p.start <= $2 ORDER BY p.start DESC LIMIT 1`,
      [id, at, length],
    );
    if (!part) throw notFound();
    if (recent.unshift(part) > KEPT_SLICES) recent.pop();
    return part;
  };
  return {
    name,
    size,
    async *open(start = 0, end = size) {
      for (let at = start; at < Math.min(end, size);) {
        const part = await partAt(at, end);
        const bytes = part.bytes.subarray(at - part.start, end - part.start);
        at += bytes.length;
        yield bytes;
      }
    },
  };
}
