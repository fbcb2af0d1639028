import { newId } from '@/lib/core/spans';
import type { Localized } from '@/lib/i18n/locale';
import type { Actor } from '../access/actor';
import { authorize } from '../access/authorize';
import { db } from '../database/client';
import type { Job, Prisma } from '../database/generated/client';
import { pool, sql, type Connection } from '../database/pool';
import { notFound } from '../failures';

/** The channel on which workers hear of a new job, so that they need not wait for their next poll. */
export const WAKE_CHANNEL = 'shoken_jobs';

export interface JobOptions {
  /** Nobody waits for it. */
  background?: boolean;
  delaySeconds?: number;
  /** If the project has a job of this kind that has not started, that job stands for this one. */
  once?: boolean;
  /** A transaction, so that the job neither starts before it commits nor is lost. Not for use with `once`. */
  on?: Connection;
}

/** Queues the handler `handlers/KIND.ts`, and gives the job's id. The payload holds ids and options, never text. */
export async function enqueue(
  by: { userId: string; project?: { id: number } },
  kind: string,
  payload: Prisma.InputJsonObject = {},
  { background = false, delaySeconds = 0, once = false, on = pool() }: JobOptions = {},
): Promise<string> {
  const projectId = by.project?.id ?? null;
  const [waiting] = once
    ? await sql<{ id: string }>(
        on,
        `SELECT id FROM "Job" WHERE status = 'queued' AND kind = $1 AND "projectId" IS NOT DISTINCT FROM $2 LIMIT 1`,
        [kind, projectId],
      )
    : [];
  if (waiting) return waiting.id;
  const id = newId();
  await sql(
    on,
    'INSERT INTO "Job" (id, kind, "projectId", "userId", payload, background, "startAfter") VALUES ($1, $2, $3, $4, $5, $6, $7)',
    [id, kind, projectId, by.userId, JSON.stringify(payload), background, new Date(Date.now() + delaySeconds * 1000)],
  );
  if (!delaySeconds) await sql(on, `NOTIFY ${WAKE_CHANNEL}`);
  return id;
}

export interface JobView<Result = unknown> extends Pick<Job, 'id' | 'kind' | 'status' | 'done' | 'total'> {
  result: Result | null;
  error: { code: string; localized: Localized; details?: unknown } | null;
}

/** A project's jobs are for its leads, and the others for admins. */
export async function readJob(actor: Actor, id: string): Promise<JobView> {
  const { projectId, kind, status, done, total, result, error } = await db().job.findUniqueOrThrow({ where: { id } });
  if (projectId) await authorize(actor, projectId, 'lead');
  else if (!actor.admin || actor.token?.projectId) throw notFound();
  return { id, kind, status, done, total, result, error: error as JobView['error'] };
}

/** A running job stops when it next reports progress. */
export async function cancelJob(actor: Actor, id: string): Promise<JobView> {
  await readJob(actor, id);
  await db().job.updateMany({ where: { id, status: 'queued' }, data: { status: 'cancelled', endedAt: new Date() } });
  await db().job.updateMany({ where: { id, status: 'running' }, data: { cancelling: true } });
  return readJob(actor, id);
}
