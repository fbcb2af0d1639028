import { ShokenError } from '@/lib/core/errors';
import { releaseErrors as messages } from '@/lib/i18n/releases';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';
import { notFound } from '../failures';
import { download } from '../http/download';
import { enqueue } from '../jobs/jobs';
import { listReleased } from './released-documents';
import { CORPUS_FILE, releaseSchema, type ReleaseView, type StoredFile } from './schemas';

/** Newest first. */
export async function listReleases({ project }: LeadScope, id?: string): Promise<ReleaseView[]> {
  const rows = await sql(
    pool(),
    `SELECT id, name, "createdAt", issue, reissues, archive AS files, statistics,
       (SELECT count(*)::int FROM "Document" d JOIN "ReleaseDocument" ON "releaseId" = r.id AND "documentId" = d.id
        WHERE d."projectId" = $1 AND d.flagged) AS flagged
     FROM "Release" r WHERE "projectId" = $1 AND ($2::uuid IS NULL OR id = $2) ORDER BY "createdAt" DESC`,
    [project.id, id],
  );
  return releaseSchema.array().parse(rows);
}

export async function readRelease(scope: LeadScope, id: string): Promise<ReleaseView & { card: string | null }> {
  const [release] = await listReleases(scope, id);
  if (!release) throw notFound();
  return { ...release, ...(await db().release.findUniqueOrThrow({ where: { id }, select: { card: true } })) };
}

/** Queues the making of whichever files are missing, as after a cancelled or failed job. Gives the job's id. */
export const remakeFiles = (scope: LeadScope): Promise<string> => enqueue(scope, 'reissue', {}, { once: true });

export async function downloadReleaseFile(scope: LeadScope, id: string, name: string): Promise<Response> {
  const { archive, issue } = await db().release.findUniqueOrThrow({
    where: { id, projectId: scope.project.id },
    select: { archive: true, issue: true },
  });
  const notReady = () => new ShokenError('not-ready', messages.notReady, 409);
  if (!archive) throw notReady();
  const file = (archive as StoredFile[]).find((other) => other.name === name);
  if (!file) throw notFound();
  const held = name.startsWith(CORPUS_FILE) ? await listReleased(pool(), id) : undefined;
  await audit(scope, { action: 'release.download', details: { releaseId: id, issue, file: name }, held });
  async function* bytes([first, end]: StoredFile['parts']) {
    for (let number = first; number < end; number++) {
      const [part] = await sql<{ bytes: Buffer }>(
        pool(),
        `SELECT bytes FROM "ReleasePart" JOIN "Release" r ON r.id = "releaseId" WHERE r.id = $1 AND issue = $2 AND number = $3`,
        [id, issue, number],
      );
      if (!part) throw notReady();
      yield part.bytes;
    }
  }
  const response = download(name, file.mediaType, bytes(file.parts));
  response.headers.set('content-length', `${file.size}`);
  return response;
}

export async function deleteRelease(scope: LeadScope, id: string): Promise<void> {
  await db().$transaction(async (tx) => {
    await tx.release.delete({ where: { id, projectId: scope.project.id }, select: { id: true } });
    await audit(scope, { action: 'release.delete', details: { releaseId: id } }, tx);
  });
}
