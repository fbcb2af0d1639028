import { sentences } from '@/lib/core/sentences';
import { Text } from '@/lib/core/text';
import { tokensOf } from '@/lib/formats/tokens';
import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';

/** Sentences and words are counted in this many documents of each kind, drawn at random. */
export const SAMPLE = 200;
/** The commonest kinds get a column each, and the rest share one with documents of no kind. */
const KINDS = 6;

export interface KindStatistics {
  kind: string | null;
  documents: number;
  /** Averages for a document. */
  characters: number;
  sentences: number;
  words: number;
  spans: { tag: string; value: string | null; count: number }[];
}

/** The documents that have a final annotation and are not back with an annotator, each under its column. */
const ANNOTATED = `annotated AS (
    SELECT d.id, d.kind, d.length, d.lot FROM "Document" d WHERE d."projectId" = $1 AND d.purpose = 'work' AND d.status <> 'open'
  ), corpus AS (
    SELECT id, length, lot, CASE WHEN kind IN (SELECT kind FROM annotated GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${KINDS}) THEN kind END AS kind FROM annotated)`;

/** The guideline paper's Tables 3 and 4. It reads the whole project. */
export async function measureCorpus({ project, guideline }: LeadScope): Promise<KindStatistics[]> {
  const attributeOfTag = Object.fromEntries(guideline.tags.map(({ name, attribute }) => [name, attribute?.name]));
  const spans = await sql<KindStatistics['spans'][number] & { kind: string | null }>(
    pool(),
    `WITH ${ANNOTATED} SELECT c.kind, s.tag, s.attributes ->> ($2::jsonb ->> s.tag) AS value, count(*)::int AS count
     FROM "Span" s JOIN corpus c ON c.id = s."documentId" WHERE s."projectId" = $1 AND s.kind = 'final' GROUP BY 1, 2, 3`,
    [project.id, JSON.stringify(attributeOfTag)],
  );
  const kinds = await sql<Pick<KindStatistics, 'kind' | 'documents' | 'characters'> & { sample: string[] }>(
    pool(),
    `WITH ${ANNOTATED} SELECT kind, documents, characters, ARRAY(SELECT text FROM "Document" WHERE id = ANY (k.ids)) AS sample FROM (
       SELECT kind, count(*)::int AS documents, avg(length)::float AS characters, (array_agg(id ORDER BY lot))[:${SAMPLE}] AS ids FROM corpus GROUP BY 1) k
     ORDER BY kind IS NULL, documents DESC, kind`,
    [project.id],
  );
  return kinds.map(({ sample, ...row }) => {
    const average = (count: (text: Text) => number) =>
      sample.reduce((sum, text) => sum + count(new Text(text)), 0) / sample.length;
    return {
      ...row,
      sentences: average((text) => sentences(text).filter((sentence) => text.of(sentence).trim()).length),
      words: average((text) => tokensOf(text.value, 'word').length),
      spans: spans.filter(({ kind }) => kind === row.kind).map(({ tag, value, count }) => ({ tag, value, count })),
    };
  });
}
