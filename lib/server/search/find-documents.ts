import { ShokenError } from '@/lib/core/errors';
import { fold, termKey } from '@/lib/core/fold';
import { searchMessages } from '@/lib/i18n/search';
import type { LeadScope } from '../access/authorize';
import { pool, sql, transaction } from '../database/pool';
import type { SearchQuery } from './schemas';
import { holdsText } from './search-text';

/** A condition that fewer spans meet is answered from its index. With more, a walk through the documents soon fills a page. */
const RARE = 5000;

/** Whether the results are spans. If not, they are occurrences of the text. */
const seeksSpans = ({ text, place, tag, value, concept }: SearchQuery): boolean =>
  Boolean(!text || tag || value || concept) || place === 'inside' || place === 'whole';

/** Collects a statement's parameters: `bind` gives a value's placeholder. */
function parameters() {
  const values: unknown[] = [];
  return { values, bind: (value: unknown) => `$${values.push(value)}` };
}
type Bind = (value: unknown) => string;

/** SQL conditions on the span `s`, each of which one index answers. */
function indexedConditions({ guideline, project }: LeadScope, query: SearchQuery): ((bind: Bind) => string)[] {
  const { text, place, tag, value, concept, annotator } = query;
  const tags = tag ? [tag] : guideline.tags.map(({ name }) => name);
  const term = text && place === 'whole' && termKey(text);
  const conditions: ((bind: Bind) => string)[] = [];
  if (tag || term) {
    conditions.push(
      (bind) => `s."projectId" = ${project.id} AND s.kind = '${annotator ? 'annotator' : 'final'}'
        AND s.tag = ANY (${bind(tags)}) ${term ? `AND s.term = ${bind(term)}` : ''}`,
    );
  }
  if (value) {
    const names = new Set(tags.flatMap((name) => guideline.attributeOf(name)?.name ?? []));
    const wanted = [...names].map((name) => JSON.stringify({ [name]: value }));
    conditions.push((bind) => {
      const all = `${bind(wanted)}::jsonb[]`;
      return `s."projectId" = ${project.id} AND s.attributes <> '{}' AND s.attributes - 'correction' = ANY (${all})
        AND jsonb_hash(s.attributes - 'correction') = ANY (ARRAY(SELECT jsonb_hash(unnest(${all}))))`;
    });
  }
  if (concept) {
    const narrow = concept.normalize('NFKC');
    const code = narrow.toUpperCase().replace('.', '');
    const spellings = [
      ...[concept, narrow].map((term) => ({ term })),
      ...[code, code.replace(/^.{3}(?=.)/, '$&.')].map((icd10) => ({ icd10 })),
    ].map((spelling) => JSON.stringify([spelling]));
    conditions.push((bind) => `s.concepts IS NOT NULL AND s.concepts @> ANY (${bind(spellings)}::jsonb[])`);
  }
  return conditions;
}

/** The few documents that can hold a result, if one of the conditions is rare. */
function narrowDown(scope: LeadScope, query: SearchQuery): Promise<number[] | undefined> {
  return transaction(async (client) => {
    for (const condition of indexedConditions(scope, query)) {
      const { values, bind } = parameters();
      const rows = await sql<{ id: number }>(
        client,
        `SELECT s."documentId" AS id FROM "Span" s WHERE ${condition(bind)} LIMIT ${RARE}`,
        values,
      );
      if (rows.length < RARE) return [...new Set(rows.map(({ id }) => id))].sort((a, b) => a - b);
    }
  }, 'BEGIN READ ONLY; SET LOCAL enable_seqscan = off');
}

export interface Candidate {
  id: number;
  annotationId: string | null;
  /** The spans that meet the query, if it seeks spans. */
  spanIds: string[] | null;
}

/** Reads on from the document `from`, examining the spans of `size` documents at most. `next` is absent at the end. */
export type Walk = (from: number, size: number) => Promise<{ candidates: Candidate[]; next?: number }>;

/** How many ids one step of a walk may pass over. */
const STRIDE = 20_000;

function refuseBadQuery({ guideline }: LeadScope, query: SearchQuery): void {
  const { text, place, tag, value, concept, annotator } = query;
  if (!(text || tag || value || concept || annotator)) throw new ShokenError('empty-query', searchMessages.empty, 422);
  if (place === 'untagged' && seeksSpans(query)) throw new ShokenError('bad-query', searchMessages.untaggedOnly, 422);
  if (tag && !guideline.tag(tag)) throw new ShokenError('unknown-tag', searchMessages.unknownTag(tag), 422);
}

/** A walk through the documents that may hold results, in order of id. */
export async function startWalk(scope: LeadScope, query: SearchQuery): Promise<Walk> {
  refuseBadQuery(scope, query);
  const { text = '', place, annotator } = query;
  const spans = seeksSpans(query);
  const few = spans ? await narrowDown(scope, query) : undefined;
  // A span's term has single spaces where the text may have any white space.
  const words = spans
    ? termKey(text)
        .split(' ')
        .sort((a, b) => b.length - a.length)[0]!
    : fold(text);

  async function holdingText(from: number, size: number): Promise<{ ids: number[]; next?: number }> {
    if (few) {
      const rest = few.filter((id) => id >= from);
      return { ids: rest.slice(0, size), next: rest[size] };
    }
    const { values, bind } = parameters();
    const own = `FROM "SearchText" x WHERE x."projectId" = ${bind(scope.project.id)}`;
    const end = bind(Math.min(from + STRIDE, 2 ** 31 - 1));
    const [read] = await sql<{ ids: number[]; beyond: number | null }>(
      pool(),
      `SELECT ARRAY(
         SELECT x."documentId" ${own} AND x."documentId" >= ${bind(from)} AND x."documentId" < ${end}
           AND ${words ? holdsText(words, bind(words)) : 'true'} ORDER BY 1 LIMIT ${bind(size + 1)}
       ) AS ids, (SELECT min(x."documentId") ${own} AND x."documentId" >= ${end}) AS beyond`,
      values,
    );
    return { ids: read!.ids.slice(0, size), next: read!.ids[size] ?? read!.beyond ?? undefined };
  }

  return async (from, size) => {
    const { ids, next } = await holdingText(from, size);
    if (!ids.length) return { candidates: [], next };
    const { values, bind } = parameters();
    const layer = annotator
      ? `a."ownerId" = ${bind(annotator)}::uuid AND a.kind = 'annotator' AND a.status NOT IN ('skipped', 'withdrawn')`
      : `a.kind = 'final'`;
    // OFFSET 0 keeps the planner on the annotation's own rows, away from the indexes of the whole project.
    const ownSpans = `(SELECT * FROM "Span" WHERE "annotationId" = a.id OFFSET 0) s`;
    let [spanIds, possible] = ['NULL', annotator ? 'a.id IS NOT NULL' : 'true'];
    if (spans) {
      const conditions = indexedConditions(scope, query).map((condition) => condition(bind));
      if (text) conditions.push(`strpos(s.term, ${bind(termKey(text))}) > 0`);
      spanIds = `(SELECT array_agg(s.id) FROM ${ownSpans} WHERE ${conditions.join(' AND ') || 'true'})`;
    } else if (place === 'untagged' && !/\s/.test(words)) {
      const wanted = bind(words);
      const held = (column: string) => `octet_length(${column}) - octet_length(replace(${column}, ${wanted}, ''))`;
      possible += ` AND (SELECT ${held('folded')} FROM "SearchText" WHERE "documentId" = d.id)
        > (SELECT coalesce(sum(${held('s.term')}), 0) FROM ${ownSpans})`;
    }
    const rows = await sql<Candidate>(
      pool(),
      `SELECT d.id, a.id AS "annotationId", ${spanIds} AS "spanIds"
       FROM (SELECT id, "projectId", purpose FROM "Document" WHERE id = ANY (${bind(ids)}::int[]) OFFSET 0) d
       LEFT JOIN LATERAL (SELECT id FROM "Annotation" a WHERE a."documentId" = d.id AND ${layer} LIMIT 1) a ON true
       WHERE d."projectId" = ${bind(scope.project.id)} AND d.purpose = 'work' AND ${possible} ORDER BY d.id`,
      values,
    );
    return { candidates: rows.filter((row) => !spans || row.spanIds), next };
  };
}
