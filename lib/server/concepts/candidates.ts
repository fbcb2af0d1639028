import { termKey } from '@/lib/core/fold';
import type { Concept } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import {
  MOST_QUERIES,
  USUAL_TOP,
  type Candidate,
  type Decision,
  type DictionaryMatch,
  type Lookup,
  type Query,
} from '@/lib/normalize/candidate';
import { siteWords, withDecisions } from '@/lib/normalize/decisions';
import type { Scope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { askRanker } from './ranker-thread';
import { readSurroundings, SURROUNDINGS, type Surroundings } from './surroundings';

/** How many of the latest confirmations of the same words are heard. */
const REMEMBERED = 30;

/**
 * What has been confirmed for each of the `termKey`s: in final annotations, and in the caller's own work that has no
 * final annotation yet. Other annotators' work and gold answers stay unseen.
 */
async function decisionsFor(scope: Scope, keys: string[]): Promise<Map<string, Decision[]>> {
  const rows = await sql<Surroundings & { term: string; concepts: Concept[] }>(
    pool(),
    `SELECT s.term, s.concepts, ${SURROUNDINGS}
     FROM unnest($2::text[]) asked (term), LATERAL (
       SELECT * FROM "Span" s
       WHERE s."projectId" = $1 AND s.term = asked.term AND s.concepts IS NOT NULL AND (s.kind = 'final' OR (
         (SELECT a."ownerId" = $3 AND a.kind = 'annotator' AND a.status NOT IN ('skipped', 'withdrawn')
          FROM "Annotation" a WHERE a.id = s."annotationId")
         AND (SELECT count(*) = 0 FROM "Annotation" WHERE "documentId" = s."documentId" AND kind = 'final')))
       ORDER BY s."documentId" DESC LIMIT ${REMEMBERED}
     ) s JOIN "Document" d ON d.id = s."documentId" ORDER BY d.id DESC`,
    [scope.project.id, keys, scope.userId],
  );
  const decisions = new Map(keys.map((key) => [key, [] as Decision[]]));
  for (const row of rows) {
    const { query } = readSurroundings(scope.guideline, row);
    for (const { term, icd10, bank } of row.concepts) {
      if (query) decisions.get(row.term)?.push({ concept: { term, icd10, bank }, site: siteWords(query) });
    }
  }
  return decisions;
}

/** The best candidates for each query, with the project's own confirmations first. */
export async function candidatesFor(scope: Scope, queries: readonly Query[], top = USUAL_TOP): Promise<Candidate[][]> {
  const found: Candidate[][] = [];
  for (let from = 0; from < queries.length; from += MOST_QUERIES) {
    const some = queries.slice(from, from + MOST_QUERIES);
    const keys = some.map(({ text }) => termKey(text));
    const [rankings, decisions] = await Promise.all([
      askRanker(scope.project.id, 'rank', some, top),
      decisionsFor(scope, [...new Set(keys)]),
    ]);
    found.push(
      ...some.map((query, at) => withDecisions(query, rankings[at]!, decisions.get(keys[at]!)!).slice(0, top)),
    );
  }
  return found;
}

/** For seconds after it starts, the ranker answers with untrained weights. Work that must be repeatable waits here. */
export async function rankerCalibrated(scope: Scope): Promise<void> {
  await askRanker(scope.project.id, 'calibrated');
}

export const searchConcepts = (scope: Scope, text: string): Promise<Candidate[]> =>
  askRanker(scope.project.id, 'search', text);

/** Every phrase of the project's banks in `text`, left to right. */
export const dictionaryTerms = (scope: Scope, text: string): Promise<DictionaryMatch[]> =>
  askRanker(scope.project.id, 'findTerms', text);

export const lookUpExtent = (scope: Scope, text: string, extent: Extent): Promise<Lookup> =>
  askRanker(scope.project.id, 'lookUp', text, extent);
