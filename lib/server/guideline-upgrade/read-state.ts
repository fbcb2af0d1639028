import type { GuidelineData } from '@/lib/core/guideline-schema';
import { contextOf, type Context } from '@/lib/core/sentences';
import { Text, type Extent } from '@/lib/core/text';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';
import { loadGuideline } from '../projects/guidelines';
import { differences, type Difference } from './differences';
import { CHECK_JOB, UPGRADE_JOB } from './propose';
import type { Impact } from './scan';
import type { Upgrade } from './upgrade';

export interface Example {
  annotationId: string;
  start: number;
  context: Context;
}

export interface Proposal extends Pick<GuidelineData, 'version' | 'tags' | 'attributes' | 'pendingTag'> {
  guidelineId: string;
  differences: Difference[];
  /** The check. Until it is done, there are no `misfits`. */
  jobId: string;
  misfits?: (Omit<Impact, 'examples'> & { examples: Example[] })[];
}

export interface GuidelineState {
  proposal?: Proposal;
  /** An upgrade from the version in use, which is running or has failed. */
  upgrading?: { jobId: string; ended: boolean };
  history: { id: string; date: string; from: string; to: string; converted: number }[];
}

const REACH = 40;

async function withExamples(scope: LeadScope, impacts: Impact[]): Promise<Proposal['misfits']> {
  const wanted = impacts.flatMap(({ key, examples }) => examples.map((example) => ({ key, ...example })));
  type Row = Extent & { key: string; annotationId: string; documentId: number; from: number; excerpt: string };
  const rows = await sql<Row>(
    pool(),
    `SELECT w.key, s."annotationId", s."documentId", s.start, s."end", f."from",
       substr(d.text, f."from" + 1, s."end" - f."from" + $3) AS excerpt
     FROM json_to_recordset($1::json) w (key text, "annotationId" uuid, id text) JOIN "Span" s USING ("annotationId", id)
       JOIN "Document" d ON d.id = s."documentId", LATERAL (SELECT greatest(0, s.start - $3) AS "from") f
     WHERE s."projectId" = $2 ORDER BY d.id`,
    [JSON.stringify(wanted), scope.project.id, REACH],
  );
  const documentIds = [...new Set(rows.map(({ documentId }) => documentId))];
  if (rows.length) await audit(scope, { action: 'guideline.view', details: { documentIds } });
  const exampleOf = ({ annotationId, start, end, from, excerpt }: Row): Example => {
    return { annotationId, start, context: contextOf(new Text(excerpt), { start: start - from, end: end - from }) };
  };
  return impacts.map((impact) => ({
    ...impact,
    examples: rows.filter(({ key }) => key === impact.key).map(exampleOf),
  }));
}

/** Where a project's guideline stands: the version that is proposed, with the spans that it affects, and earlier upgrades. */
export async function readGuidelineState(scope: LeadScope): Promise<GuidelineState> {
  const { id: projectId, guidelineId } = scope.project;
  const upgrades = await db().guidelineUpgrade.findMany({
    where: { projectId },
    orderBy: { createdAt: 'desc' },
    take: 20,
  });
  const lastJob = (kind: string) =>
    db().job.findFirst({
      where: {
        projectId,
        kind,
        payload: { path: ['fromId'], equals: guidelineId },
        createdAt: { gt: upgrades[0]?.createdAt },
      },
      orderBy: { createdAt: 'desc' },
    });
  const [check, upgrade] = await Promise.all([lastJob(CHECK_JOB), lastJob(UPGRADE_JOB)]);
  const versionOf = async (id: string) => (await loadGuideline(id)).data.version;
  const history = await Promise.all(
    upgrades.map(async ({ id, createdAt, fromId, toId, converted }) => {
      return { id, date: createdAt.toISOString(), from: await versionOf(fromId), to: await versionOf(toId), converted };
    }),
  );
  const upgrading = upgrade ? { jobId: upgrade.id, ended: upgrade.endedAt !== null } : undefined;
  if (!check) return { upgrading, history };

  const { toId } = check.payload as Upgrade;
  const { data } = await loadGuideline(toId);
  const { version, tags, attributes, pendingTag } = data;
  const result = check.result as { impacts: Impact[] } | null;
  const misfits = result ? await withExamples(scope, result.impacts) : undefined;
  const changes = { differences: differences(scope.guideline.data, data), jobId: check.id, misfits };
  return { upgrading, history, proposal: { guidelineId: toId, version, tags, attributes, pendingTag, ...changes } };
}
