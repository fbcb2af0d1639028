import { mergeAnnotations, statusOfSpans, type Dispute } from '@/lib/core/merge';
import { newId, type Span } from '@/lib/core/spans';
import { stepBetween } from '@/lib/core/steps';
import { Text, type Extent } from '@/lib/core/text';
import type { Scope } from '../access/authorize';
import type { Annotation, Document, DocumentStatus } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';
import { isEditable } from './lock';
import { loadSpans } from './span-rows';
import { storeChanges, type Change } from './store-changes';

type Work = Pick<
  Annotation,
  'id' | 'projectId' | 'documentId' | 'kind' | 'ownerId' | 'status' | 'revision' | 'imported' | 'needsReview'
>;

/** Where a document stands, worked out from its annotations and decisions. */
export interface Standing {
  documentId: number;
  text: Text;
  status: DocumentStatus;
  /** The annotators' work that counts, oldest first: the order of each dispute's `sides`. */
  sides: Work[];
  final?: Work;
  /** The final annotation's spans as stored, and as merged now. Nothing is merged while work is outstanding. */
  stored: Span[];
  merged?: Span[];
  disputes: Dispute[];
}

/** Reads only. Gold and practice documents have no standing, and are left out. */
export async function standings(on: Connection, scope: Scope, documentIds: readonly number[]): Promise<Standing[]> {
  const rows = await sql<Pick<Document, 'id' | 'text' | 'needed'> & { work: Work[] | null; decided: Extent[] | null }>(
    on,
    `SELECT d.id, d.text, d.needed,
       (SELECT json_agg(a) FROM (
          SELECT id, "projectId", "documentId", kind, "ownerId", status, revision, imported, "needsReview" FROM "Annotation"
          WHERE "documentId" = d.id AND status NOT IN ('skipped', 'withdrawn') ORDER BY "createdAt", id) a) AS work,
       (SELECT json_agg(x) FROM (SELECT start, "end" FROM "Decision" WHERE "documentId" = d.id) x) AS decided
     FROM "Document" d WHERE d.id = ANY ($1::int[]) AND d."projectId" = $2 AND d.purpose = 'work' ORDER BY d.id`,
    [documentIds, scope.project.id],
  );
  const spans = await loadSpans(
    on,
    rows
      .flatMap(({ work }) => work ?? [])
      .flatMap(({ id, kind, status }) => (kind === 'annotator' && isEditable(status) ? [] : id)),
  );

  return rows.map(({ id, needed, work, decided, ...row }): Standing => {
    const text = new Text(row.text);
    const sides = work?.filter(({ kind }) => kind === 'annotator') ?? [];
    const final = work?.find(({ kind }) => kind === 'final');
    const stored = final ? spans.get(final.id)! : [];
    const base = { documentId: id, text, sides, final, stored, disputes: [] };
    const statusOf = (merged: Span[]) => statusOfSpans(scope.guideline, text, merged, scope.project.requireConcepts);
    if (final?.imported) return { ...base, status: statusOf(stored) };
    if (sides.length < Math.max(1, needed) || sides.some(({ status }) => isEditable(status)))
      return { ...base, status: 'open' };

    const { spans: merged, disputes } = mergeAnnotations(
      sides.map((side) => spans.get(side.id)!),
      stored,
      decided ?? [],
    );
    const unreviewed = sides.some(({ status, needsReview }) => needsReview && status === 'submitted');
    return {
      ...base,
      merged,
      disputes,
      status: unreviewed ? 'review' : disputes.length ? 'disputed' : statusOf(merged),
    };
  });
}

/** Brings locked documents up to date after any change: their final annotation, status and count of annotators. */
export async function settleDocuments(on: Connection, scope: Scope, documentIds: readonly number[]): Promise<void> {
  const found = await standings(on, scope, documentIds);
  const created: Change['annotation'][] = [];
  const changes: Change[] = [];
  for (const { documentId, text, final, stored, merged } of found) {
    if (!merged) continue;
    const annotation = final ?? {
      id: newId(),
      projectId: scope.project.id,
      documentId,
      kind: 'final' as const,
      revision: 0,
    };
    if (!final) created.push(annotation);
    const step = stepBetween(stored, merged);
    if (step.add.length || step.remove.length)
      changes.push({ annotation, text, before: stored, after: merged, steps: [step] });
  }
  if (created.length) {
    await sql(
      on,
      `INSERT INTO "Annotation" (id, "projectId", "documentId", kind)
       SELECT id, "projectId", "documentId", kind FROM json_populate_recordset(NULL::"Annotation", $1::json)`,
      [JSON.stringify(created)],
    );
  }
  await storeChanges(on, changes, {});
  await sql(
    on,
    `UPDATE "Document" d SET status = n.status, claimed = n.claimed,
       "finishedAt" = CASE WHEN n.status = 'finished' THEN coalesce(d."finishedAt", now()) END
     FROM json_populate_recordset(NULL::"Document", $1::json) n WHERE d.id = n.id AND (d.status, d.claimed) <> (n.status, n.claimed)`,
    [JSON.stringify(found.map(({ documentId, status, sides }) => ({ id: documentId, status, claimed: sides.length })))],
  );
}
