import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Guideline } from '@/lib/core/guideline';
import type { GuidelineData } from '@/lib/core/guideline-schema';
import { pool, sql } from '../database/pool';

const loaded = new LRUCache<string, Guideline>({
  max: 50,
  fetchMethod: async (id) => {
    const [row] = await sql<{ data: GuidelineData }>(pool(), 'SELECT data FROM "Guideline" WHERE id = $1', [id]);
    return row && new Guideline(row.data);
  },
});

export const loadGuideline = (id: string): Promise<Guideline> => loaded.forceFetch(id);

/** Stores a version of a guideline, once, and gives its id. */
export async function storeGuideline(data: GuidelineData): Promise<string> {
  const json = JSON.stringify(data);
  const id = createHash('sha256').update(json).digest('hex').slice(0, 32);
  await sql(pool(), 'INSERT INTO "Guideline" (id, data) VALUES ($1, $2) ON CONFLICT DO NOTHING', [id, json]);
  return id;
}
