// What a lead asks for: a check of a new version, the upgrade to it, or the way back. Jobs do the work.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { typedText } from '@/lib/core/span-schema';
import { upgradeErrors } from '@/lib/i18n/guideline-upgrade';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { enqueue } from '../jobs/jobs';
import { loadGuideline, storeGuideline } from '../projects/guidelines';
import { parseGuidelineFile } from './guideline-file';
import type { Mapping } from './misfits';
import type { Upgrade } from './upgrade';

export const CHECK_JOB = 'check-guideline';
export const UPGRADE_JOB = 'upgrade-guideline';

const name = typedText(64);
export const mappingSchema = z.record(
  typedText(200),
  z.object({ tag: name, value: name.optional() }).nullable(),
) satisfies z.ZodType<Mapping>;

/** Forgets the version that was proposed, and the failure of an earlier upgrade. */
export async function discardProposal({ project }: LeadScope): Promise<void> {
  const projectId = project.id;
  await db().job.deleteMany({
    where: { projectId, kind: { in: [CHECK_JOB, UPGRADE_JOB] }, status: { notIn: ['queued', 'running'] } },
  });
}

/** Stores an uploaded version, and starts the search for the spans that it affects. The project does not change. */
export async function proposeGuideline(scope: LeadScope, file: string, bytes: Uint8Array) {
  const data = parseGuidelineFile(file, bytes);
  if (isDeepStrictEqual(data, scope.guideline.data)) throw new ShokenError('unchanged', upgradeErrors.unchanged, 409);
  const ids = { fromId: scope.project.guidelineId, toId: await storeGuideline(data) };
  await discardProposal(scope);
  await audit(scope, { action: 'guideline.propose', details: ids });
  return { guidelineId: ids.toId, jobId: await enqueue(scope, CHECK_JOB, ids) };
}

/** A job that began under the old guideline, such as an import, could store spans that the upgrade never saw. */
async function enqueueUpgrade(scope: LeadScope, upgrade: Upgrade) {
  const where = { projectId: scope.project.id, background: false, kind: { not: CHECK_JOB } };
  if (await db().job.count({ where: { ...where, status: { in: ['queued', 'running'] } } })) {
    throw new ShokenError('busy', upgradeErrors.busy, 409);
  }
  return { jobId: await enqueue(scope, UPGRADE_JOB, upgrade) };
}

/** Starts the upgrade to a version that was proposed in this project. A misfit that `mapping` leaves out takes its default. */
export async function requestUpgrade(scope: LeadScope, toId: string, mapping: Mapping) {
  const ids = { fromId: scope.project.guidelineId, toId };
  const checked = await db().job.count({
    where: { projectId: scope.project.id, kind: CHECK_JOB, payload: { equals: ids } },
  });
  if (!checked) throw new ShokenError('no-proposal', upgradeErrors.noDraft, 409);
  const to = await loadGuideline(toId);
  for (const { tag, value } of Object.values(mapping).flatMap((target) => target ?? [])) {
    if (!to.tag(tag) || (value !== undefined && to.readValue(tag, value) !== value)) {
      throw new ShokenError('bad-mapping', upgradeErrors.badTarget([tag, value].join(' ').trim()), 422);
    }
  }
  return enqueueUpgrade(scope, { ...ids, mapping });
}

/** Starts to take back the last upgrade. */
export async function requestRevert(scope: LeadScope) {
  const last = await db().guidelineUpgrade.findFirst({
    where: { projectId: scope.project.id },
    orderBy: { createdAt: 'desc' },
  });
  if (!last) throw new ShokenError('no-upgrade', upgradeErrors.nothingToRevert, 409);
  return enqueueUpgrade(scope, { fromId: last.toId, toId: last.fromId, mapping: {}, undoes: last.id });
}
