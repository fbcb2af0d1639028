import * as z from 'zod';
import { systemScope, type LeadScope } from '../access/authorize';
import { settleDocuments } from '../annotations/settle';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { QueueOrder } from '../database/generated/enums';
import { pool, sql, transaction } from '../database/pool';
import { CHUNK, inChunks } from '../documents/chunks';
import { enqueue } from '../jobs/jobs';
import type { Progress } from '../jobs/run-job';
import { scheduleLearning } from '../suggestions/schedule';
import { explainTakenName, projectNameSchema } from './create-project';

const JOB = 'apply-settings';
const share = z.number().min(0).max(1);

export const annotatorCount = z.int().min(1).max(9);

export const settingsSchema = z.object({
  name: projectNameSchema,
  annotatorsPerDocument: annotatorCount,
  doubleShare: share,
  queueOrder: z.enum(QueueOrder),
  reviewShare: share,
  requireConcepts: z.boolean(),
  goldShare: share,
});
export type Settings = z.infer<typeof settingsSchema>;

/** SQL for `annotatorsNeeded` of the document `d` in the project `p`. */
export const NEEDED_BY_SETTINGS = 'greatest(p."annotatorsPerDocument", CASE WHEN d.lot < p."doubleShare" THEN 2 END)';

/** SQL: annotators' work on the document `d` would count. An imported final annotation is never merged anew. */
export const TAKES_ANNOTATORS = `d.purpose = 'work'
  AND NOT EXISTS (SELECT FROM "Annotation" WHERE "documentId" = d.id AND kind = 'final' AND imported)`;

/** Brings every document into line with the settings as they are now. Safe to repeat. */
export async function applySettings(projectId: number, progress?: Progress): Promise<void> {
  const all = await sql<{ id: number }>(
    pool(),
    `SELECT id FROM "Document" WHERE "projectId" = $1 AND purpose = 'work' ORDER BY id`,
    [projectId],
  );
  let done = 0;
  for (const chunk of inChunks(all.map(({ id }) => id))) {
    await progress?.(done, all.length);
    const scope = await systemScope(projectId);
    const conceptTags = scope.guideline.tags.flatMap(({ name, concepts }) => (concepts ? name : []));
    await transaction(async (client) => {
      await sql(client, 'SELECT FROM "Document" WHERE id = ANY ($1::int[]) ORDER BY id FOR NO KEY UPDATE', [chunk]);
      const stale = await sql<{ id: number }>(
        client,
        `WITH restaffed AS (
           UPDATE "Document" d SET needed = ${NEEDED_BY_SETTINGS} FROM "Project" p
           WHERE p.id = d."projectId" AND d.id = ANY ($1::int[]) AND NOT "neededByHand" AND needed <> ${NEEDED_BY_SETTINGS}
             AND ${TAKES_ANNOTATORS} RETURNING d.id, d.claimed)
         SELECT id FROM restaffed WHERE claimed > 0
         UNION SELECT id FROM "Document" d WHERE id = ANY ($1::int[]) AND CASE WHEN NOT $2 THEN status = 'unlinked'
           ELSE status = 'finished' AND EXISTS (
             SELECT FROM "Annotation" a JOIN "Span" s ON s."annotationId" = a.id
             WHERE a."documentId" = d.id AND a.kind = 'final' AND s.tag = ANY ($3) AND s.concepts IS NULL AND NOT s."noneFits" OFFSET 0)
           END`,
        [chunk, scope.project.requireConcepts, conceptTags],
      );
      await settleDocuments(
        client,
        scope,
        stale.map(({ id }) => id),
      );
    });
    done += chunk.length;
  }
}

/** The job that last set out to apply the settings, unless it got to the end. */
export async function unfinishedUpdate({ project }: LeadScope): Promise<string | undefined> {
  const job = await db().job.findFirst({ where: { projectId: project.id, kind: JOB }, orderBy: { createdAt: 'desc' } });
  return job && job.status !== 'done' ? job.id : undefined;
}

/** Saves, and brings the documents up to date: at once, or by the job whose id it gives. Saving again resumes one that was stopped. */
export async function changeSettings(scope: LeadScope, changes: Partial<Settings>): Promise<{ jobId?: string }> {
  const { project: before } = scope;
  const after = await db()
    .project.update({ where: { id: before.id }, data: changes })
    .catch(explainTakenName(changes.name ?? before.name));
  const { name, ...options } = changes;
  await audit(scope, { action: 'project.change', details: { ...options, renamed: after.name !== before.name } });
  if (after.queueOrder !== before.queueOrder) await scheduleLearning(before.id);

  const large = await db().document.findFirst({ where: { projectId: before.id }, skip: CHUNK, select: { id: true } });
  if (!large) return applySettings(before.id).then(() => ({}));
  const affecting = ['annotatorsPerDocument', 'doubleShare', 'requireConcepts'] as const;
  const due = affecting.some((key) => before[key] !== after[key]) || (await unfinishedUpdate(scope));
  return due ? { jobId: await enqueue(scope, JOB, {}, { once: true }) } : {};
}
