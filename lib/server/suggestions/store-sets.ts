import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import type { Scope } from '../access/authorize';
import type { SuggestionSource } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';

export interface NewSet {
  documentId: number;
  source: SuggestionSource;
  modelId: number | null;
  marks: readonly Mark[];
}

/**
 * SQL for whether the document `d` has answers already. An outside system may have learned them, so nothing that
 * it says of such a document is taken.
 */
export const HAS_ANSWERS = `(d.purpose <> 'work' OR EXISTS (
  SELECT FROM "Annotation" WHERE "documentId" = d.id AND (kind <> 'annotator' OR "submittedAt" IS NOT NULL)))`;

/** Offsets, tag and value only. A correction would quote the document, and a concept is for a person to confirm. */
function bare(guideline: Guideline, mark: Mark): Mark {
  const { start, end, tag } = mark;
  const value = guideline.valueOf(mark);
  return { start, end, tag, attributes: value ? { [guideline.attributeOf(tag)!.name]: value } : {} };
}

/** Replaces documents' suggestions. Imported ones give way only to other imported ones. */
export async function storeSets(on: Connection, { project, guideline }: Scope, sets: readonly NewSet[]): Promise<void> {
  const rows = sets.map((set) => ({
    ...set,
    marks: set.marks.filter(({ tag }) => tag !== guideline.pendingTag).map((mark) => bare(guideline, mark)),
  }));
  await sql(
    on,
    `INSERT INTO "SuggestionSet" AS s ("documentId", "projectId", source, "modelId", marks)
     SELECT d.id, d."projectId", n.source, n."modelId", n.marks FROM json_populate_recordset(NULL::"SuggestionSet", $2::json) n
     JOIN "Document" d ON d.id = n."documentId" AND d."projectId" = $1 ORDER BY d.id FOR KEY SHARE OF d
     ON CONFLICT ("documentId") DO UPDATE SET source = excluded.source, "modelId" = excluded."modelId", marks = excluded.marks
     WHERE s.source <> 'imported' OR excluded.source = 'imported'`,
    [project.id, JSON.stringify(rows)],
  );
}
