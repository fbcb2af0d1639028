import { excerptOf, type Excerpt } from '@/lib/core/excerpt';
import { FoldedText } from '@/lib/core/fold';
import { overlapping, sameExtent, type Span } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';
import { startWalk, type Candidate } from './find-documents';
import type { Cursor, SearchQuery, Target } from './schemas';

export interface Hit extends Target {
  documentName: string;
  excerpt: Excerpt;
}

export interface Results {
  hits: Hit[];
  /** Where to go on, unless the corpus has been searched to its end. There may be fewer hits than asked for even so. */
  next?: Cursor;
}

/** After this long a request answers with what it has. */
const BUDGET_MS = 180;
const FIRST_STEP = 64;
const LARGEST_STEP = 1024;
/** How many whole documents are in memory at once. */
const READ_AT_ONCE = 25;

function placesIn(query: SearchQuery, text: Text, spans: Span[], { spanIds }: Candidate): Extent[] {
  if (spanIds) {
    const wanted = new Set(spanIds);
    return spans.filter(({ id }) => wanted.has(id));
  }
  return new FoldedText(text.value)
    .find(query.text!)
    .filter((place, index, all) => place.start !== all[index - 1]?.start)
    .filter((place) => query.place !== 'untagged' || !overlapping(spans, place).length);
}

async function* hitsIn(query: SearchQuery, candidates: Candidate[], from: Cursor): AsyncGenerator<Hit> {
  const [documents, annotations] = await Promise.all([
    sql<{ id: number; externalId: string; text: string }>(
      pool(),
      'SELECT id, "externalId", text FROM "Document" WHERE id = ANY ($1::int[]) ORDER BY id',
      [candidates.map(({ id }) => id)],
    ),
    loadSpans(
      pool(),
      candidates.flatMap(({ annotationId }) => annotationId ?? []),
    ),
  ]);
  for (const document of documents) {
    const candidate = candidates.find(({ id }) => id === document.id)!;
    const text = new Text(document.text);
    const spans = annotations.get(candidate.annotationId ?? '') ?? [];
    for (const { start, end } of placesIn(query, text, spans, candidate)) {
      if (document.id === from.documentId && start < from.start) continue;
      yield {
        documentId: document.id,
        documentName: document.externalId,
        annotationId: candidate.annotationId ?? undefined,
        start,
        end,
        span: overlapping(spans, { start, end }).find((span) => sameExtent(span, { start, end })),
        excerpt: excerptOf(text, spans, { start, end }),
      };
    }
  }
}

async function collect(scope: LeadScope, query: SearchQuery, from: Cursor, limit: number): Promise<Results> {
  const deadline = performance.now() + BUDGET_MS;
  const walk = await startWalk(scope, query);
  const hits: Hit[] = [];
  const pausedAt = (documentId: number, start = 0) => ({ hits, next: { documentId, start } });
  for (let at = from.documentId, size = FIRST_STEP; ; size = Math.min(size * 2, LARGEST_STEP)) {
    const { candidates, next } = await walk(at, size);
    for (let index = 0; index < candidates.length; index += READ_AT_ONCE) {
      if (index > 0 && performance.now() > deadline) return pausedAt(candidates[index]!.id);
      for await (const hit of hitsIn(query, candidates.slice(index, index + READ_AT_ONCE), from)) {
        if (hits.length === limit) return pausedAt(hit.documentId, hit.start);
        hits.push(hit);
      }
    }
    if (next === undefined) return { hits };
    if (performance.now() > deadline) return pausedAt(next);
    at = next;
  }
}

/** Up to `limit` results, in order of import and position. The audit log names their documents, but not the query. */
export async function searchCorpus(
  scope: LeadScope,
  query: SearchQuery,
  { from = { documentId: 0, start: 0 }, limit = 50 }: { from?: Cursor; limit?: number } = {},
): Promise<Results> {
  const results = await collect(scope, query, from, limit);
  const documentIds = [...new Set(results.hits.map(({ documentId }) => documentId))];
  if (documentIds.length) await audit(scope, { action: 'search.view', details: { documentIds } });
  return results;
}
