import { MODEL_FORMAT, unpackModel } from '@/lib/tagger/model-file';
import type { Tagger } from '@/lib/tagger/tagger';
import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { MAY_TEACH } from './training-set';

export const formatOf = ({ project }: LeadScope): string => `${MODEL_FORMAT} ${project.guidelineId}`;

export interface CurrentModel {
  id: number;
  tagger: Tagger;
  /** The `textHash` of each document and example that it learned from. */
  learned: Set<string>;
}

/**
 * The model in use. There is none after an upgrade of the program or the guideline, or once a document that it
 * learned from has been erased, masked, flagged or made gold.
 */
export async function currentModel(scope: LeadScope): Promise<CurrentModel | undefined> {
  const [row] = await sql<{ id: number; data: Uint8Array; textHashes: string[] }>(
    pool(),
    `SELECT m.id, m.data, m."textHashes" FROM "TaggerModel" m
     WHERE m."projectId" = $1 AND m.data IS NOT NULL AND m.format = $2 AND cardinality(m."documentIds") = (
       SELECT count(*) FROM unnest(m."documentIds", m."textHashes") AS l (id, hash)
       JOIN "Document" d ON d.id = l.id WHERE md5(d.text) = l.hash AND ${MAY_TEACH})
     ORDER BY m.id DESC LIMIT 1`,
    [scope.project.id, formatOf(scope)],
  );
  return row && { id: row.id, tagger: unpackModel(scope.guideline, row.data), learned: new Set(row.textHashes) };
}
