import * as z from 'zod';
import { contextOf } from '@/lib/core/sentences';
import { markSchema } from '@/lib/core/span-schema';
import { byPosition, overlapping, sameMark, type Mark } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';
import { readRelease } from './read-releases';
import { loadReleased } from './released-documents';

const PAGE = 20;
const MOST_SPANS = 30;

const changeSchema = z.enum(['added', 'removed', 'changed']);
const context = z.object({ before: z.string(), text: z.string(), after: z.string() });

export const comparisonSchema = z.object({
  from: z.string(),
  to: z.string(),
  counts: z.record(changeSchema, z.int()),
  labels: z.array(z.object({ label: z.string(), from: z.int(), to: z.int() })),
  documents: z
    .array(
      z.object({
        documentId: z.int(),
        id: z.string(),
        change: changeSchema,
        spans: z.array(markSchema.extend({ change: z.enum(['added', 'removed']), context })),
        moreSpans: z.int(),
      }),
    )
    .describe('One page: changed documents, then removed ones, then added ones'),
  more: z.boolean(),
});
export type Comparison = z.infer<typeof comparisonSchema>;
type Differing = Pick<Comparison['documents'][number], 'documentId' | 'change'>;

const missingFrom = (others: Mark[], marks: Mark[]) =>
  marks.filter((mark) => !overlapping(others, mark).some((other) => sameMark(mark, other)));

export async function compareReleases(scope: LeadScope, fromId: string, toId: string, page = 1): Promise<Comparison> {
  const [from, to] = await Promise.all([readRelease(scope, fromId), readRelease(scope, toId)]);
  const [found] = await sql<{
    counts: Partial<Comparison['counts']> | null;
    shown: (Differing & { id: string })[] | null;
  }>(
    pool(),
    `WITH differing AS (
       SELECT "documentId", CASE WHEN a.digest IS NULL THEN 'added' WHEN b.digest IS NULL THEN 'removed' ELSE 'changed' END AS change
       FROM (SELECT "documentId", digest FROM "ReleaseDocument" WHERE "releaseId" = $1) a
       FULL JOIN (SELECT "documentId", digest FROM "ReleaseDocument" WHERE "releaseId" = $2) b USING ("documentId")
       WHERE a.digest IS DISTINCT FROM b.digest)
     SELECT (SELECT json_object_agg(change, count) FROM (SELECT change, count(*) FROM differing GROUP BY 1) c) AS counts,
       (SELECT json_agg(s) FROM (SELECT *, (SELECT "externalId" FROM "Document" WHERE id = "documentId") AS id FROM (
          SELECT * FROM differing ORDER BY array_position('{changed,removed,added}', change), "documentId" OFFSET $3 LIMIT $4) p) s) AS shown`,
    [fromId, toId, (page - 1) * PAGE, PAGE],
  );
  const counts = { added: 0, removed: 0, changed: 0, ...found?.counts };
  const shown = found?.shown ?? [];
  const documentIds = shown.flatMap(({ change, documentId }) => (change === 'changed' ? documentId : []));
  const [before = [], after = []] = await Promise.all(
    [fromId, toId].map((id) => loadReleased(pool(), id, documentIds)),
  );
  if (documentIds.length) await audit(scope, { action: 'releases.view', details: { documentIds } });

  const documents = shown.map((row) => {
    const [old, now] = [before, after].map((side) => side.find(({ id }) => id === row.id));
    if (!old || !now) return { ...row, spans: [], moreSpans: 0 };
    const text = new Text(now.text);
    const spans = [
      ...missingFrom(now.spans, old.spans).map((mark) => ({ ...mark, change: 'removed' as const })),
      ...missingFrom(old.spans, now.spans).map((mark) => ({ ...mark, change: 'added' as const })),
    ].sort(byPosition);
    return {
      ...row,
      spans: spans.slice(0, MOST_SPANS).map((span) => ({ ...span, context: contextOf(text, span) })),
      moreSpans: Math.max(0, spans.length - MOST_SPANS),
    };
  });
  const [was = {}, is = {}] = [from.statistics?.labels, to.statistics?.labels];
  const labels = Object.keys({ ...was, ...is })
    .sort()
    .map((label) => ({ label, from: was[label] ?? 0, to: is[label] ?? 0 }));
  const more = page * PAGE < counts.added + counts.removed + counts.changed;
  return { from: from.name, to: to.name, counts, labels, documents, more };
}
