import { CORRECTION } from '@/lib/core/spans';
import { writeCsv } from '@/lib/formats/spreadsheet';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { pool, sql } from '../database/pool';

/**
 * The concepts confirmed in final annotations, as a CSV bank. A pair's score is its share of the phrase's linked spans.
 * Documents that may hold personal data are left out, since a bank is shared between projects.
 */
export async function exportDecisions(scope: LeadScope): Promise<string> {
  const rows = await sql<{ phrase: string; term: string; icd10: string | null; score: number; count: number }>(
    pool(),
    `WITH linked AS (
       SELECT phrase, concepts, count(*) OVER (PARTITION BY phrase) AS spans
       FROM "Span" s JOIN "Document" d ON d.id = s."documentId", coalesce(nullif(s.attributes ->> $2, ''), s.text) phrase
       WHERE s."projectId" = $1 AND s.kind = 'final' AND s.concepts IS NOT NULL AND NOT d.flagged
     )
     SELECT phrase, c.term, mode() WITHIN GROUP (ORDER BY c.icd10) AS icd10, count(*)::int AS count,
       greatest(0.001, round(count(*)::numeric / spans, 3))::float AS score
     FROM linked, jsonb_to_recordset(concepts) c (term text, icd10 text)
     GROUP BY phrase, spans, c.term ORDER BY spans DESC, phrase COLLATE "C", count DESC, c.term COLLATE "C"`,
    [scope.project.id, CORRECTION],
  );
  await audit(scope, { action: 'concepts.export', details: { rows: rows.length } });
  return writeCsv([
    ['phrase', 'term', 'icd10', 'score', 'count'],
    ...rows.map(({ phrase, term, icd10, score, count }) => [phrase, term, icd10 ?? '', score, count]),
  ]);
}
