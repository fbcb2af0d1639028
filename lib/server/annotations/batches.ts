import { isShokenError, ShokenError } from '@/lib/core/errors';
import { newId, type Span } from '@/lib/core/spans';
import { applyStep, invertStep, type Step } from '@/lib/core/steps';
import type { Extent, Text } from '@/lib/core/text';
import type { Localized } from '@/lib/i18n/locale';
import { serverMessages } from '@/lib/i18n/server';
import { isLead, type ExpertScope } from '../access/authorize';
import { audit } from '../audit/record';
import type { Annotation } from '../database/generated/client';
import { sql, type Connection } from '../database/pool';
import { notFound } from '../failures';
import { decidedBy, storeDecisions, type Decided } from './decisions';
import { lockDocuments } from './lock';
import { settleDocuments } from './settle';
import { loadSpans } from './span-rows';
import { storeChanges, vouchFor, type Change } from './store-changes';

export interface Edit {
  annotationId: string;
  /** The step, made from the annotation as it is under the lock. Throwing a ShokenError refuses this edit alone. */
  plan: (spans: readonly Span[], text: Text) => Step;
  /** In a final annotation, an extent that is decided as well as those that the step touches. */
  decides?: Extent;
}

export interface BatchResult {
  batchId: string;
  applied: number;
  /** `index` is the edit's place in the list. */
  refused: { index: number; code: string; message: Localized }[];
}

/** Locks, and tries each edit in order. Nothing is written. */
async function planEdits(on: Connection, scope: ExpertScope, edits: readonly Edit[], vouch: boolean) {
  const select = () =>
    sql<Annotation>(
      on,
      `SELECT a.id, a."projectId", a."documentId", a.kind, a.revision FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
       WHERE a.id = ANY ($1::uuid[]) AND a."projectId" = $2 AND ($3 OR (a.kind = 'final' AND NOT d.flagged))`,
      [edits.map(({ annotationId }) => annotationId), scope.project.id, isLead(scope)],
    );
  const texts = await lockDocuments(
    on,
    scope,
    (await select()).map(({ documentId }) => documentId),
  );
  const annotations = (await select()).filter(({ documentId }) => texts.has(documentId));
  const spans = await loadSpans(
    on,
    annotations.map(({ id }) => id),
  );
  const changes = new Map<string, Change>();
  for (const annotation of annotations) {
    const before = spans.get(annotation.id)!;
    changes.set(annotation.id, {
      annotation,
      text: texts.get(annotation.documentId)!,
      before,
      after: before,
      steps: [],
    });
  }

  const decided: Decided[] = [];
  const refused: BatchResult['refused'] = [];
  edits.forEach(({ annotationId, plan, decides }, index) => {
    try {
      const change = changes.get(annotationId);
      if (!change) throw notFound();
      const planned = plan(change.after, change.text);
      const step = vouch ? vouchFor(scope, change.after, planned) : planned;
      change.after = applyStep(scope.guideline, change.text, change.after, step);
      change.steps = [...change.steps, step];
      const { kind, documentId } = change.annotation;
      if (kind === 'final') decided.push(...decidedBy(documentId, [step], decides && [decides]));
    } catch (error) {
      if (!isShokenError(error)) throw error;
      refused.push({ index, code: error.code, message: error.localized });
    }
  });
  return { changes: [...changes.values()], documentIds: [...texts.keys()], decided, refused };
}

/** Which edits would be refused. */
export async function previewBatch(
  on: Connection,
  scope: ExpertScope,
  edits: readonly Edit[],
): Promise<BatchResult['refused']> {
  return (await planEdits(on, scope, edits, true)).refused;
}

/** Applies many edits as one act, within the caller's transaction. Experts reach final annotations only. */
export async function applyBatch(
  on: Connection,
  scope: ExpertScope,
  kind: string,
  edits: readonly Edit[],
): Promise<BatchResult> {
  const { changes, documentIds, decided, refused } = await planEdits(on, scope, edits, true);
  const by = { userId: scope.userId, batchId: newId() };
  await sql(on, 'INSERT INTO "Batch" (id, "projectId", kind, "userId") VALUES ($1, $2, $3, $4)', [
    by.batchId,
    scope.project.id,
    kind,
    by.userId,
  ]);
  await storeChanges(on, changes, by);
  await storeDecisions(on, decided, by);
  await settleDocuments(on, scope, documentIds);
  await audit(scope, { action: 'batch.apply', details: { batchId: by.batchId, kind, documentIds } }, on);
  return { batchId: by.batchId, applied: edits.length - refused.length, refused };
}

/** Takes a batch back, within the caller's transaction. Spans that have changed since stay, and are listed as refused. */
export async function undoBatch(on: Connection, scope: ExpertScope, batchId: string): Promise<BatchResult> {
  const [batch] = await sql<{ undoneAt: Date | null }>(
    on,
    'SELECT "undoneAt" FROM "Batch" WHERE id = $1::uuid AND "projectId" = $2 AND ($3 OR "userId" = $4::uuid) FOR UPDATE',
    [batchId, scope.project.id, isLead(scope), scope.userId],
  );
  if (!batch) throw notFound();
  if (batch.undoneAt) throw new ShokenError('already-undone', serverMessages.alreadyUndone, 409);
  const steps = await sql<Step & { annotationId: string }>(
    on,
    'SELECT "annotationId", id, remove, add FROM "Step" WHERE "batchId" = $1::uuid ORDER BY revision DESC',
    [batchId],
  );
  const edits = steps.map((step) => ({ annotationId: step.annotationId, plan: () => invertStep(step) }));
  const { changes, documentIds, refused } = await planEdits(on, scope, edits, false);
  await storeChanges(on, changes, { userId: scope.userId });
  await sql(on, 'DELETE FROM "Decision" WHERE "batchId" = $1::uuid', [batchId]);
  await sql(on, 'UPDATE "Batch" SET "undoneAt" = now() WHERE id = $1::uuid', [batchId]);
  await settleDocuments(on, scope, documentIds);
  await audit(scope, { action: 'batch.undo', details: { batchId, documentIds } }, on);
  return { batchId, applied: edits.length - refused.length, refused };
}
