import { termKey } from '@/lib/core/fold';
import type { Context } from '@/lib/core/sentences';
import type { Mark } from '@/lib/core/spans';
import type { Query } from '@/lib/normalize/candidate';
import { siteWords } from '@/lib/normalize/decisions';
import { isLead, type ExpertScope } from '../access/authorize';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';
import { readSurroundings, SURROUNDINGS, type Surroundings } from './surroundings';

/** The final spans with the same words that have no concept yet. */
export interface UnlinkedGroup {
  /** Their `termKey`. */
  key: string;
  text: string;
  count: number;
}

export interface Place {
  documentId: number;
  start: number;
}

export interface Occurrence extends Place, Pick<Mark, 'tag' | 'attributes'> {
  annotationId: string;
  spanId: string;
  documentName: string;
  context: Context;
  query: Query;
  /** Empty if the sentence names none. */
  site: string;
  question?: string;
}

export interface UnlinkedList {
  groups: UnlinkedGroup[];
  /** There are rarer groups too. */
  more: boolean;
}

export interface OccurrencePage {
  occurrences: Occurrence[];
  /** What to pass as `after` to read on. */
  next?: Place;
}

const MOST_GROUPS = 200;
export const MOST_OCCURRENCES = 200;

/** Of a span `s` and its document `d`, with the values of `within`. */
const FINAL = `s."projectId" = $1 AND s.kind = 'final' AND s.tag = ANY ($2)`;
const UNLINKED = `${FINAL} AND s.concepts IS NULL AND NOT s."noneFits" AND ($3 OR NOT d.flagged)`;
const within = (scope: ExpertScope) => [
  scope.project.id,
  scope.guideline.tags.filter(({ concepts }) => concepts).map(({ name }) => name),
  isLead(scope),
];

/** The commonest groups, or those whose words hold `filter`. */
export async function listUnlinked(scope: ExpertScope, filter = ''): Promise<UnlinkedList> {
  const groups: UnlinkedGroup[] = [];
  const step = MOST_GROUPS * 2;
  // TNM stages are known only to the guideline, so they are dropped here and made up for by reading on.
  for (let offset = 0; ; offset += step) {
    const rows = await sql<{
      key: string;
      count: number;
      sample: (Pick<Mark, 'tag' | 'attributes'> & { text: string }) | null;
    }>(
      pool(),
      // Flagged documents' spans are taken off afterwards, so that the count comes from an index alone.
      `SELECT key, count, (
         SELECT json_build_object('text', s.text, 'tag', s.tag, 'attributes', s.attributes)
         FROM "Span" s JOIN "Document" d ON d.id = s."documentId" WHERE ${UNLINKED} AND s.term = key LIMIT 1) AS sample
       FROM (
         SELECT term AS key, sum(count)::int AS count FROM (
           SELECT term, count(*) FROM "Span" s WHERE ${FINAL} AND concepts IS NULL AND NOT "noneFits" GROUP BY term
           UNION ALL SELECT term, -1 FROM "Document" d
             JOIN "Annotation" a ON a."documentId" = d.id AND a.kind = 'final'
             CROSS JOIN LATERAL (SELECT * FROM "Span" WHERE "annotationId" = a.id OFFSET 0) s
             WHERE NOT $3 AND d."projectId" = $1 AND d.flagged AND ${FINAL} AND concepts IS NULL AND NOT "noneFits"
         ) counts WHERE strpos(term, $4) > 0 GROUP BY term HAVING sum(count) > 0
         ORDER BY 2 DESC, term COLLATE "C" LIMIT $5 OFFSET $6
       ) ranked ORDER BY count DESC, key COLLATE "C"`,
      [...within(scope), termKey(filter), step, offset],
    );
    for (const { key, count, sample } of rows) {
      if (sample && scope.guideline.takesConcepts(sample, sample.text)) groups.push({ key, text: sample.text, count });
    }
    if (groups.length > MOST_GROUPS || rows.length < step) {
      return { groups: groups.slice(0, MOST_GROUPS), more: groups.length > MOST_GROUPS };
    }
  }
}

/** A group's spans in their sentences, in document order. */
export async function listOccurrences(
  scope: ExpertScope,
  key: string,
  after: Place = { documentId: 0, start: 0 },
): Promise<OccurrencePage> {
  const rows = await sql<
    Surroundings & Place & { annotationId: string; spanId: string; documentName: string; question: string | null }
  >(
    pool(),
    `SELECT s."annotationId", s.id AS "spanId", s."documentId", s.start, s.question, d."externalId" AS "documentName", ${SURROUNDINGS}
     FROM (
       SELECT s.* FROM "Span" s JOIN "Document" d ON d.id = s."documentId"
       WHERE ${UNLINKED} AND s.term = $4 AND (s."documentId", s.start) > ($5, $6)
       ORDER BY s."documentId", s.start LIMIT ${MOST_OCCURRENCES + 1}
     ) s JOIN "Document" d ON d.id = s."documentId" ORDER BY s."documentId", s.start`,
    [...within(scope), key, after.documentId, after.start],
  );
  const shown = rows.slice(0, MOST_OCCURRENCES);
  const occurrences = shown.flatMap(({ excerpt, mark, near, question, ...row }): Occurrence[] => {
    const { context, query } = readSurroundings(scope.guideline, { excerpt, mark, near });
    const { tag, attributes } = mark;
    return query
      ? [{ ...row, tag, attributes, context, query, site: siteWords(query), question: question ?? undefined }]
      : [];
  });
  const documentIds = [...new Set(occurrences.map(({ documentId }) => documentId))];
  if (documentIds.length > 0) await audit(scope, { action: 'concepts.view', details: { documentIds } });
  const last = rows.length > shown.length ? shown.at(-1) : undefined;
  return { occurrences, next: last && { documentId: last.documentId, start: last.start } };
}
