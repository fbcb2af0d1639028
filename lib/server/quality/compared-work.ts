import { addMatches, matchesByTag, noMatches, type Matches } from '@/lib/core/agreement';
import type { Span } from '@/lib/core/spans';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import { pool, sql } from '../database/pool';
import { inChunks } from '../documents/chunks';

export interface Side {
  /** Empty for a gold document's answer. */
  ownerId: string | null;
  spans: Span[];
}

export interface ComparedDocument {
  id: number;
  externalId: string;
  /** Each two sides once, in one order of owners throughout the project. */
  pairs: [Side, Side][];
}

export const matchesOf = (pairs: ComparedDocument['pairs']): Matches =>
  pairs.flatMap(([a, b]) => [...matchesByTag(a.spans, b.spans).values()]).reduce(addMatches, noMatches());

/**
 * Submitted work as it stands. For `work`, annotators are paired with each other. For `gold`, each is paired with the
 * answer, unless their work is older than it: the answer may have been made from theirs.
 */
export async function* comparedWork(
  scope: LeadScope,
  purpose: 'work' | 'gold',
  documentIds?: readonly number[],
): AsyncGenerator<ComparedDocument> {
  const documents = await sql<{ id: number; externalId: string; sides: { id: string; ownerId: string | null }[] }>(
    pool(),
    `SELECT d.id, d."externalId", json_agg(json_build_object('id', a.id, 'ownerId', a."ownerId") ORDER BY a."ownerId" NULLS FIRST) AS sides
     FROM "Document" d JOIN "Annotation" a ON a."documentId" = d.id
     LEFT JOIN "Annotation" g ON g."documentId" = d.id AND g.kind = 'gold'
     WHERE d."projectId" = $1 AND d.purpose = $2 AND ($3::int[] IS NULL OR d.id = ANY ($3)) AND (d.purpose = 'gold' OR d.claimed > 1)
       AND (a.kind = 'gold' OR (a.status IN ('submitted', 'approved') AND a.kind = 'annotator' AND a."createdAt" >= coalesce(g."createdAt", '-infinity')))
     GROUP BY d.id HAVING count(*) > 1 ORDER BY d.id`,
    [scope.project.id, purpose, documentIds],
  );
  for (const chunk of inChunks(documents)) {
    const spans = await loadSpans(
      pool(),
      chunk.flatMap(({ sides }) => sides.map(({ id }) => id)),
    );
    for (const { id, externalId, sides } of chunk) {
      const loaded = sides.map((side): Side => ({ ownerId: side.ownerId, spans: spans.get(side.id)! }));
      const firsts = purpose === 'gold' ? loaded.slice(0, 1) : loaded;
      yield {
        id,
        externalId,
        pairs: firsts.flatMap((a, index) => loaded.slice(index + 1).map((b): [Side, Side] => [a, b])),
      };
    }
  }
}
