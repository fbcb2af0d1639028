import { setTimeout as sleep } from 'node:timers/promises';
import { ShokenError } from '@/lib/core/errors';
import type { LeadScope } from '../access/authorize';
import { db } from '../database/client';
import { pool } from '../database/pool';
import { enqueue, type JobView } from '../jobs/jobs';
import { storeUpload } from '../uploads/uploads';
import { checkChoices } from './import-files';
import { importSummarySchema, type ImportChoices } from './schemas';

/** Gives the job's id. The upload goes when the import is stored, and stays for another try if it fails. */
export async function startImport(scope: LeadScope, uploadId: string, choices: ImportChoices): Promise<string> {
  await checkChoices(pool(), scope, choices);
  await db().upload.findUniqueOrThrow({ where: { id: uploadId, projectId: scope.project.id }, select: { id: true } });
  return enqueue(scope, 'import', { uploadId, choices });
}

/** Stores the body as the file `name`, and gives the id of the job that imports it. The upload goes even if that fails. */
export async function queueImport(
  scope: LeadScope,
  request: Request,
  name: string,
  choices: ImportChoices,
): Promise<string> {
  await checkChoices(pool(), scope, choices);
  const uploadId = await storeUpload(name, request, scope.project.id);
  return enqueue(scope, 'import', { uploadId, choices, once: true });
}

/** For scripts: imports the body, and answers with the summary, or with the job's id once `wait` is over. */
export async function importRequest(
  scope: LeadScope,
  request: Request,
  { name, wait, ...choices }: ImportChoices & { name: string; wait: number },
): Promise<Response> {
  const jobId = await queueImport(scope, request, name, choices);
  const deadline = Date.now() + wait * 1000;
  for (let pause = 25; Date.now() < deadline && !request.signal.aborted; pause = Math.min(500, pause * 1.2)) {
    await sleep(pause);
    const job = await db().job.findUniqueOrThrow({ where: { id: jobId } });
    if (job.status === 'done') return Response.json(importSummarySchema.parse(job.result));
    const error = job.error as JobView['error'];
    if (error) {
      const { status, ...details } = (error.details ?? {}) as { status?: number };
      throw new ShokenError(error.code, error.localized, status ?? 500, details);
    }
    if (job.endedAt) break;
  }
  return Response.json({ jobId }, { status: 202 });
}

/** The project's job of one of these kinds that has not ended, so that a page can follow it again. */
export async function runningJob({ project }: LeadScope, ...kinds: string[]): Promise<string | undefined> {
  const job = await db().job.findFirst({
    where: { projectId: project.id, kind: { in: kinds }, endedAt: null },
    orderBy: { createdAt: 'asc' },
    select: { id: true },
  });
  return job?.id;
}
