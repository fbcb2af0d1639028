import type { LeadScope } from '../access/authorize';
import { listBackups, type Backup } from '../backups/backups';
import { sql, type Connection } from '../database/pool';
import { reissueReleases, type Withdrawal } from '../releases/reissue';
import { scheduleLearning } from '../suggestions/schedule';

/** What a lead must still see to after text has been erased or masked. */
export interface Withdrawn {
  documents: number;
  /** How many releases are being reissued. */
  releases: number;
  /** Those made since the text was imported. */
  backups: Backup[];
}

/** Removes what was made from the locked documents' text and does not go with their rows. Call it before they change. */
export async function withdrawCopies(
  on: Connection,
  scope: LeadScope,
  documentIds: number[],
  change: Withdrawal,
): Promise<number> {
  const releases = await reissueReleases(on, scope, documentIds, change);
  await sql(on, 'DELETE FROM "TaggerModel" WHERE "projectId" = $1 AND "documentIds" && $2::int[]', [
    scope.project.id,
    documentIds,
  ]);
  // Nobody knows what a file that waits for import holds.
  await sql(on, 'DELETE FROM "Upload" WHERE "projectId" = $1', [scope.project.id]);
  return releases.length;
}

/** Call it once the change is committed. `imported` holds when each document was. */
export async function finishWithdrawal(scope: LeadScope, imported: Date[], releases: number): Promise<Withdrawn> {
  await scheduleLearning(scope.project.id);
  const backups = (await listBackups()).filter(({ at }) => imported.some((since) => since <= at));
  return { documents: imported.length, releases, backups };
}
