import * as z from 'zod';
import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { notFound } from '../failures';
import { importNoticeSchema, importSummarySchema, type ImportNotice } from './schemas';

export const importRecordSchema = importSummarySchema.extend({ createdAt: z.date(), by: z.string().nullable() });
export type ImportRecord = z.infer<typeof importRecordSchema>;

export const noticeQuerySchema = z.object({
  code: z.string().max(60).optional(),
  page: z.coerce.number().int().min(1).max(1e6).default(1),
  limit: z.coerce.number().int().min(1).max(10_000).default(100),
});
export const importReportSchema = importRecordSchema.extend({ list: z.array(importNoticeSchema), more: z.boolean() });

/** The latest, newest first. */
export async function listImports({ project }: LeadScope, id?: string): Promise<ImportRecord[]> {
  const rows = await sql<{ summary: object }>(
    pool(),
    `SELECT i.summary, i."createdAt", u.name AS by FROM "Import" i LEFT JOIN "User" u ON u.id = i."userId"
     WHERE i."projectId" = $1 AND ($2::uuid IS NULL OR i.id = $2) ORDER BY i."createdAt" DESC LIMIT 100`,
    [project.id, id],
  );
  return rows.map(({ summary, ...row }) => importRecordSchema.parse({ ...summary, ...row }));
}

/** An import with one page of its notices, in the order of the files. */
export async function readImport(
  scope: LeadScope,
  id: string,
  { code, page, limit }: z.infer<typeof noticeQuerySchema>,
): Promise<z.infer<typeof importReportSchema>> {
  const [record] = await listImports(scope, id);
  if (!record) throw notFound();
  const rows = await sql<ImportNotice>(
    pool(),
    `SELECT number, code, kind, place, message, "documentId", (SELECT "externalId" FROM "Document" WHERE id = n."documentId") AS id
     FROM (SELECT * FROM "ImportNotice" WHERE "importId" = $1 AND ($2::text IS NULL OR code = $2) ORDER BY number OFFSET $3 LIMIT $4) n`,
    [id, code, (page - 1) * limit, limit + 1],
  );
  return { ...record, list: rows.slice(0, limit), more: rows.length > limit };
}
