import { ShokenError } from '@/lib/core/errors';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { Scope } from '../access/authorize';
import { pool, sql, type Connection } from '../database/pool';

/** Whether someone may be given work. Only annotators are ever held back. */
export async function isQualified({ project, role, userId }: Scope, on: Connection = pool()): Promise<boolean> {
  if (!project.requireOnboarding || role !== 'annotator') return true;
  const proofs = await sql(
    on,
    `SELECT 1 FROM "Sitting" WHERE "projectId" = $1 AND "userId" = $2::uuid AND passed
     UNION SELECT 1 FROM "Waiver" WHERE "projectId" = $1 AND "userId" = $2::uuid`,
    [project.id, userId],
  );
  return proofs.length > 0;
}

export async function requireQualified(scope: Scope, on?: Connection): Promise<void> {
  if (!(await isQualified(scope, on))) throw new ShokenError('onboarding-required', onboardingMessages.required, 403);
}
