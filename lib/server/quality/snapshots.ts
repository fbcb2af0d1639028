import type { LeadScope } from '../access/authorize';
import { pool, sql } from '../database/pool';
import { enqueue } from '../jobs/jobs';
import { measureAgreement } from './agreement';
import { measureProgress } from './progress';
import { measureCorpus } from './statistics';

const MEASURES = { agreement: measureAgreement, progress: measureProgress, statistics: measureCorpus };
export type SnapshotName = keyof typeof MEASURES;
type Figures<N extends SnapshotName> = Awaited<ReturnType<(typeof MEASURES)[N]>>;

/** A project with no more characters than this is measured while the page waits. */
const SMALL = 100_000;
/** A larger one is measured again at most this often while it changes. Without changes, figures last an hour. */
const PAUSE_MS = 60_000;
const LIFE_MS = 3_600_000;

const LATEST_CHANGE = `(SELECT coalesce(max(id), 0) FROM "AuditEvent" WHERE "projectId" = $1 AND action NOT LIKE '%.view')`;

export async function takeSnapshot<N extends SnapshotName>(scope: LeadScope, name: N): Promise<Figures<N>> {
  const [latest] = await sql<{ version: string }>(pool(), `SELECT ${LATEST_CHANGE} AS version`, [scope.project.id]);
  const data = (await MEASURES[name](scope)) as Figures<N>;
  await sql(
    pool(),
    `INSERT INTO "Snapshot" ("projectId", name, version, data, at) VALUES ($1, $2, $3, $4, now())
     ON CONFLICT ("projectId", name) DO UPDATE SET version = excluded.version, data = excluded.data, at = excluded.at`,
    [scope.project.id, name, latest!.version, JSON.stringify(data)],
  );
  return data;
}

export interface Snapshot<Data> {
  data?: Data;
  /** When the figures were worked out, if the project has changed since. */
  asOf?: Date;
  /** The job that is working them out anew. */
  jobId?: string;
}

/** Never waits long: a large project's figures come from the last snapshot, while a job takes the next. */
export async function readSnapshot<N extends SnapshotName>(scope: LeadScope, name: N): Promise<Snapshot<Figures<N>>> {
  const [state] = await sql<{
    data: Figures<N> | null;
    at: Date | null;
    current: boolean | null;
    small: boolean;
    jobId: string | null;
  }>(
    pool(),
    `SELECT s.data, s.at, s.version = ${LATEST_CHANGE} AS current,
       (SELECT coalesce(sum(length + 100), 0) <= ${SMALL} FROM (SELECT length FROM "Document" WHERE "projectId" = $1 LIMIT ${SMALL / 100 + 1}) d) AS small,
       (SELECT id FROM "Job" WHERE "projectId" = $1 AND kind = 'snapshot' AND "endedAt" IS NULL AND payload ->> 'name' = $2 LIMIT 1) AS "jobId"
     FROM (SELECT) one LEFT JOIN "Snapshot" s ON s."projectId" = $1 AND s.name = $2`,
    [scope.project.id, name],
  );
  const { data, at, current, small, jobId } = state!;
  const age = Date.now() - (at?.getTime() ?? 0);
  if (data && current && age < LIFE_MS) return { data };
  if (small) return { data: await takeSnapshot(scope, name) };
  const refresh = jobId ?? (age > PAUSE_MS ? await enqueue(scope, 'snapshot', { name }) : undefined);
  return { data: data ?? undefined, asOf: at ?? undefined, jobId: refresh };
}
