// Work that reads or changes a whole project. It runs in the worker, so it is timed through the services.
import type { LeadScope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { upgradeGuideline } from '@/lib/server/guideline-upgrade/upgrade';
import { purgeProjects } from '@/lib/server/projects/delete-project';
import { storeGuideline } from '@/lib/server/projects/guidelines';
import { applySettings } from '@/lib/server/projects/settings';
import { takeSnapshot } from '@/lib/server/quality/snapshots';
import type { Time } from './team';

const JOB = { atMost: Infinity, once: true };

export async function timeSnapshots(scope: LeadScope, time: Time): Promise<void> {
  for (const name of ['progress', 'agreement', 'statistics'] as const)
    await time(`job: work out the ${name}`, () => takeSnapshot(scope, name), JOB);
}

/** Nothing is left of the project afterwards. */
export async function timeUpheavals(scope: LeadScope, time: Time): Promise<void> {
  const { id, guidelineId } = scope.project;
  await db().project.update({ where: { id }, data: { annotatorsPerDocument: 2 } });
  await time('job: restaff every document', () => applySettings(id), JOB);
  const { data } = scope.guideline;
  const toId = await storeGuideline({ ...data, tags: data.tags.filter(({ name }) => name !== 'C') });
  const upgrade = { fromId: guidelineId, toId, mapping: {} };
  await time(
    'job: a guideline upgrade that changes every document',
    () => upgradeGuideline(scope, upgrade, async () => {}),
    JOB,
  );
  await db().project.update({ where: { id }, data: { deletedAt: new Date(0) } });
  await time('job: remove the deleted project', purgeProjects, JOB);
}
