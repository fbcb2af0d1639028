import { termKey } from '@/lib/core/fold';
import {
  EXCERPT_REACH,
  MOST_OCCURRENCES,
  placeContext,
  USAGE_CAP,
  type Occurrence,
  type Queue,
  type QueueTerm,
  type Usage,
} from '@/lib/core/rulings';
import type { ExpertScope, LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';
import { rulingsOn } from './read-rulings';
import type { QueueView } from './schemas';
import { selectWaiting } from './waiting';

const PAGE_TERMS = 30;
const FIRST_OCCURRENCES = 3;

interface Reading {
  view: QueueView;
  /** How many occurrences of each term. */
  each: number;
  /** For whatever leaves the installation. */
  unflagged?: boolean;
}

async function readOccurrences(scope: ExpertScope, terms: string[], { view, each, unflagged = false }: Reading) {
  const rows = await selectWaiting<{ occurrence: Occurrence }>(
    pool(),
    scope,
    { view, terms },
    `SELECT json_strip_nulls(row_to_json((SELECT o FROM (
       SELECT w."annotationId", w."documentId", d."externalId", w.start, w."end", w.tag, w.term, w.attributes, w.question, w.guess,
         w."from", substr(d.text, w."from" + 1, w."end" - w."from" + $8) AS excerpt) o))) AS occurrence
     FROM (
       SELECT *, greatest(0, start - $8) AS "from",
         row_number() OVER (PARTITION BY term ORDER BY question IS NULL, "documentId", start) AS place
       FROM waiting w WHERE NOT ($9 AND (SELECT flagged FROM "Document" WHERE id = w."documentId"))
     ) w JOIN "Document" d ON d.id = w."documentId" WHERE place <= $7 ORDER BY w.term, place`,
    [each, EXCERPT_REACH, unflagged],
  );
  return rows.map(({ occurrence }) => occurrence);
}

function readUsage({ project, guideline }: ExpertScope, terms: string[]) {
  return sql<Usage & { term: string }>(
    pool(),
    `SELECT w.term, t.tag, u.count, u.concept FROM unnest($2::text[]) w (term), unnest($3::text[]) t (tag), LATERAL (
       SELECT count(*)::int, mode() WITHIN GROUP (ORDER BY concepts -> 0 ->> 'term') AS concept FROM (
         SELECT concepts FROM "Span"
         WHERE "projectId" = $1 AND kind = 'final' AND tag = t.tag AND term = w.term AND question IS NULL LIMIT $4) s
     ) u WHERE u.count > 0 ORDER BY u.count DESC, t.tag`,
    [
      project.id,
      terms,
      guideline.tags.map(({ name }) => name).filter((tag) => tag !== guideline.pendingTag),
      USAGE_CAP,
    ],
  );
}

export function byTerm<T extends { term: string }>(rows: readonly T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const row of rows) (groups.get(row.term) ?? groups.set(row.term, []).get(row.term)!).push(row);
  return groups;
}

/** Terms, most frequent first, with all that bears on a ruling. The caller records the view. */
export async function readTerms(
  scope: ExpertScope,
  { search = '', skip = 0, take, ...reading }: Reading & { search?: string; skip?: number; take: number },
): Promise<Omit<Queue, 'more'>> {
  type Row = Pick<QueueTerm, 'term' | 'count'> & { passed: QueueTerm['passed'] | null; total: Queue['total'] };
  const rows = await selectWaiting<Row>(
    pool(),
    scope,
    reading,
    `SELECT term, count, json_build_object('terms', terms, 'occurrences', occurrences) AS total,
       CASE WHEN passed THEN json_strip_nulls(json_build_object(
         'note', note, 'expert', (SELECT name FROM "User" WHERE id = "expertId"))) END AS passed
     FROM (
       SELECT term, passed, "expertId", note, count(*)::int, count(*) OVER () AS terms, sum(count(*)) OVER () AS occurrences
       FROM waiting WHERE strpos(term, $7) > 0 GROUP BY term, passed, "expertId", note
       ORDER BY count(*) DESC, min("documentId"), min(start), term OFFSET $8 LIMIT $9
     ) page`,
    [termKey(search), skip, take],
  );
  const keys = rows.map(({ term }) => term);
  const [occurrences, usage, rulings] = await Promise.all([
    readOccurrences(scope, keys, reading).then(byTerm),
    readUsage(scope, keys).then(byTerm),
    rulingsOn(scope, keys),
  ]);
  const terms = rows.flatMap(({ term, count, passed }): QueueTerm[] => {
    const [first] = occurrences.get(term) ?? [];
    if (!first) return [];
    return [
      {
        term,
        text: placeContext(first).text,
        count,
        passed: passed ?? undefined,
        occurrences: occurrences.get(term)!,
        elsewhere: (usage.get(term) ?? []).map(({ tag, count, concept }) => ({
          tag,
          count,
          concept: concept ?? undefined,
        })),
        rulings: rulings.get(term) ?? [],
      },
    ];
  });
  return { terms, total: rows[0]?.total ?? { terms: 0, occurrences: 0 } };
}

export async function auditExcerpts(scope: ExpertScope, action: string, shown: readonly Occurrence[]): Promise<void> {
  const documentIds = [...new Set(shown.map(({ documentId }) => documentId))];
  if (documentIds.length) await audit(scope, { action, details: { documentIds } });
}

/** One page of the queue. An expert gets the terms that were passed to them, and annotators' questions on concepts. */
export async function listQueue(
  scope: ExpertScope,
  { view = 'open', search, page = 1 }: { view?: QueueView; search?: string; page?: number } = {},
): Promise<Queue> {
  const skip = (page - 1) * PAGE_TERMS;
  const { terms, total } = await readTerms(scope, { view, search, skip, take: PAGE_TERMS, each: FIRST_OCCURRENCES });
  const shown = terms.flatMap(({ occurrences }) => occurrences);
  await auditExcerpts(scope, 'pending.view', shown);
  return { terms, total, more: skip + PAGE_TERMS < total.terms };
}

/** As many of a term's occurrences as one ruling can take. */
export async function listOccurrences(scope: ExpertScope, term: string, view: QueueView = 'open') {
  const occurrences = await readOccurrences(scope, [term], { view, each: MOST_OCCURRENCES });
  await auditExcerpts(scope, 'pending.view', occurrences);
  return occurrences;
}

/** Pending spans that will reach the queue once their document's annotators have all submitted. */
export async function countUpcoming({ project, guideline }: LeadScope): Promise<number> {
  const [row] = await sql<{ count: number }>(
    pool(),
    `SELECT count(*) FILTER (WHERE (SELECT status FROM "Annotation" WHERE id = s."annotationId") NOT IN ('skipped', 'withdrawn'))::int
     FROM "Span" s WHERE "projectId" = $1 AND kind = 'annotator' AND tag = $2
       AND "documentId" IN (SELECT id FROM "Document" WHERE "projectId" = $1 AND purpose = 'work' AND status = 'open')`,
    [project.id, guideline.pendingTag],
  );
  return row!.count;
}
