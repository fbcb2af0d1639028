import type { LeadScope } from '../access/authorize';
import type { Annotation, Document } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { filterDocuments, type DocumentFilter } from './filter-documents';

export const PAGE = 50;

export interface DocumentRow extends Pick<
  Document,
  'id' | 'externalId' | 'kind' | 'length' | 'purpose' | 'status' | 'flagged' | 'needed' | 'claimed' | 'priority'
> {
  work: (Pick<Annotation, 'status' | 'skipReason'> & { owner: string })[];
}

export async function countDocuments(scope: LeadScope, filter: DocumentFilter): Promise<number> {
  const { from, values } = filterDocuments(scope, filter);
  const [counted] = await sql<{ total: number }>(pool(), `SELECT count(*)::int AS total FROM ${from}`, values);
  return counted!.total;
}

/** The ids that pass, in import order. */
export async function findDocuments(
  scope: LeadScope,
  filter: DocumentFilter,
  { after = 0, offset = 0, limit }: { after?: number; offset?: number; limit?: number } = {},
): Promise<number[]> {
  const { from, values } = filterDocuments(scope, filter);
  const next = values.length + 1;
  const rows = await sql<{ id: number }>(
    pool(),
    `SELECT d.id FROM ${from} AND d.id > $${next} ORDER BY d.id OFFSET $${next + 1} LIMIT $${next + 2}`,
    [...values, after, offset, limit],
  );
  return rows.map(({ id }) => id);
}

/** One page of the list, counted from 1. It quotes no document. */
export async function listDocuments(scope: LeadScope, filter: DocumentFilter, page = 1) {
  const [total, ids] = await Promise.all([
    countDocuments(scope, filter),
    findDocuments(scope, filter, { offset: (page - 1) * PAGE, limit: PAGE }),
  ]);
  const rows = await sql<DocumentRow>(
    pool(),
    `SELECT id, "externalId", kind, length, purpose, status, flagged, needed, claimed, priority,
       (SELECT coalesce(json_agg(json_build_object('owner', u.name, 'status', a.status, 'skipReason', a."skipReason")
          ORDER BY a."createdAt"), '[]') FROM "Annotation" a JOIN "User" u ON u.id = a."ownerId" WHERE a."documentId" = d.id) AS work
     FROM "Document" d WHERE id = ANY ($1::int[]) ORDER BY id`,
    [ids],
  );
  return { rows, total, more: page * PAGE < total };
}

export async function listKinds(scope: LeadScope): Promise<string[]> {
  const { from, values } = filterDocuments(scope, {});
  const rows = await sql<{ kind: string }>(
    pool(),
    `SELECT kind FROM ${from} AND kind <> '' GROUP BY kind ORDER BY count(*) DESC, kind LIMIT 100`,
    values,
  );
  return rows.map(({ kind }) => kind);
}
