import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { typedText } from '@/lib/core/span-schema';
import type { Finding } from '@/lib/tagger/consistency';
import type { LeadScope } from '../access/authorize';
import { applyBatch, type Edit } from '../annotations/batches';
import { audit } from '../audit/record';
import { sql, transaction, type Connection } from '../database/pool';
import { notFound } from '../failures';
import { scheduleLearning } from '../suggestions/schedule';
import { planFix, type Choice } from './plan-fix';

export const findingIdSchema = z.object({ documentId: z.int32().min(0), key: typedText(100) });
export type FindingId = z.infer<typeof findingIdSchema>;

async function findFinding(on: Connection, { project }: LeadScope, { documentId, key }: FindingId) {
  const [finding] = await sql<Finding & { annotationId: string }>(
    on,
    `SELECT f.*, a.id AS "annotationId" FROM "Finding" f JOIN "Annotation" a ON a."documentId" = f."documentId" AND a.kind = 'final'
     WHERE f."projectId" = $1 AND f."documentId" = $2 AND f.key = $3`,
    [project.id, documentId, key],
  );
  if (!finding) throw notFound();
  return finding;
}

/** Applies a finding's proposal as a batch. Undoing that brings the finding back. */
export async function fixFinding(scope: LeadScope, id: FindingId, choice?: Choice): Promise<{ batchId: string }> {
  const batchId = await transaction(async (client) => {
    const finding = await findFinding(client, scope, id);
    const plan: Edit['plan'] = (spans, text) => planFix(scope.guideline, text, spans, finding, choice);
    const batch = await applyBatch(client, scope, 'consistency', [{ annotationId: finding.annotationId, plan }]);
    const [refused] = batch.refused;
    if (refused) throw new ShokenError(refused.code, refused.message, refused.code === 'clash' ? 409 : 422);
    return batch.batchId;
  });
  await scheduleLearning(scope.project.id);
  return { batchId };
}

/** A dismissal holds through later checks, for as long as the same spans stand there. */
export function dismissFinding(scope: LeadScope, id: FindingId, dismissed: boolean): Promise<void> {
  return transaction(async (client) => {
    const { start, end } = await findFinding(client, scope, id);
    await sql(
      client,
      dismissed
        ? 'INSERT INTO "Dismissal" ("documentId", key) VALUES ($1, $2) ON CONFLICT DO NOTHING'
        : 'DELETE FROM "Dismissal" WHERE "documentId" = $1 AND key = $2',
      [id.documentId, id.key],
    );
    const action = dismissed ? 'finding.dismiss' : 'finding.restore';
    await audit(scope, { action, documentId: id.documentId, details: { start, end } }, client);
  });
}
