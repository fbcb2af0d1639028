import { SYSTEM } from '../../access/actor';
import { dailyBackupIsDue, keepBackup } from '../../backups/backups';
import { db } from '../../database/client';
import { purgeProjects } from '../../projects/delete-project';
import { sweepUploads } from '../../uploads/uploads';
import type { JobHandler } from '../run-job';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

/** Deletes what has run out, and makes the daily backup. */
export const run: JobHandler = async () => {
  await db().link.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  await db().throttle.deleteMany({ where: { until: { lt: new Date() } } });
  await db().session.deleteMany({ where: { lastSeenAt: { lt: daysAgo(30) } } });
  await db().job.deleteMany({ where: { endedAt: { lt: daysAgo(30) } } });
  await sweepUploads();
  await purgeProjects();
  if (dailyBackupIsDue()) await keepBackup(SYSTEM, 'daily');
};
