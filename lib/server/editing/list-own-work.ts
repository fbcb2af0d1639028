import * as z from 'zod';
import type { Scope } from '../access/authorize';
import { AnnotationStatus, type Annotation } from '../database/generated/client';
import { pool, sql } from '../database/pool';

const PAGE_SIZE = 50;

export const workFilter = z.object({
  status: z.enum(AnnotationStatus).optional(),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

export interface OwnWork extends Pick<Annotation, 'id' | 'status' | 'spanCount' | 'activeMs' | 'updatedAt'> {
  /** Both are withheld while the document is flagged. */
  name: string | null;
  title: string | null;
  flagged: boolean;
}

/** The caller's annotations, the latest change first, with how many have each status. Practice is left out. */
export async function listOwnWork(scope: Scope, { status, page }: z.infer<typeof workFilter>) {
  const mine = `"Annotation" a JOIN "Document" d ON d.id = a."documentId"
    WHERE a."projectId" = $1 AND a."ownerId" = $2 AND d.purpose <> 'practice'`;
  const who = [scope.project.id, scope.userId];
  const [rows, counts] = await Promise.all([
    sql<OwnWork>(
      pool(),
      `SELECT a.id, a.status, a."spanCount", a."activeMs", a."updatedAt", d.flagged,
         CASE WHEN NOT d.flagged THEN d."externalId" END AS name, CASE WHEN NOT d.flagged THEN d.title END AS title
       FROM ${mine} AND ($3::"AnnotationStatus" IS NULL OR a.status = $3) ORDER BY a."updatedAt" DESC, a.id LIMIT $4 OFFSET $5`,
      [...who, status, PAGE_SIZE + 1, (page - 1) * PAGE_SIZE],
    ),
    sql<{ status: AnnotationStatus; count: number }>(
      pool(),
      `SELECT a.status, count(*)::int FROM ${mine} GROUP BY 1 ORDER BY 1`,
      who,
    ),
  ]);
  return { annotations: rows.slice(0, PAGE_SIZE), more: rows.length > PAGE_SIZE, counts };
}
