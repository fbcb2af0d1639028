import { ShokenError } from '@/lib/core/errors';
import { byPosition, newId, overlapping, sameSpan, type Span } from '@/lib/core/spans';
import { stepBetween, type Step } from '@/lib/core/steps';
import { upgradeErrors } from '@/lib/i18n/guideline-upgrade';
import type { LeadScope } from '../access/authorize';
import { lockDocuments } from '../annotations/lock';
import { settleDocuments } from '../annotations/settle';
import { loadSpans } from '../annotations/span-rows';
import { storeChanges, type Change } from '../annotations/store-changes';
import { audit } from '../audit/record';
import { pool, sql, transaction, type Connection } from '../database/pool';
import { inChunks } from '../documents/chunks';
import type { Progress } from '../jobs/run-job';
import { loadGuideline } from '../projects/guidelines';
import { changedTags, convertSpan, defaultTarget, type Mapping, type Versions } from './misfits';
import { scanProject } from './scan';

export type Upgrade = {
  fromId: string;
  toId: string;
  mapping: Mapping;
  /** The upgrade that this one takes back. */
  undoes?: string;
};

/** The spans that `step` converted or dropped, as they were before it, where nothing has changed them since. */
function restorable(spans: readonly Span[], step: Step): Span[] {
  const now = new Map(spans.map((span) => [span.id, span]));
  const made = new Map(step.add.map((span) => [span.id, span]));
  return step.remove.filter((old) => {
    const [current, converted] = [now.get(old.id), made.get(old.id)];
    return current && converted
      ? sameSpan(current, converted)
      : !current && !converted && !overlapping(spans, old).length;
  });
}

/** Converts every annotation of some documents. Gives how many spans changed. */
async function convertDocuments(
  on: Connection,
  scope: LeadScope,
  versions: Versions,
  { mapping, undoes, id: batchId }: Upgrade & { id: string },
  documentIds: number[],
): Promise<number> {
  const texts = await lockDocuments(on, scope, documentIds);
  const annotations = await sql<Change['annotation'] & { undone: Step | null }>(
    on,
    `SELECT id, "projectId", "documentId", kind, revision,
       (SELECT row_to_json(s) FROM "Step" s WHERE s."annotationId" = a.id AND s."batchId" = $2::uuid) AS undone
     FROM "Annotation" a WHERE "documentId" = ANY ($1::int[])`,
    [documentIds, undoes ?? null],
  );
  const spans = await loadSpans(
    on,
    annotations.map(({ id }) => id),
  );
  const changes = annotations.flatMap(({ undone, ...annotation }): Change[] => {
    const [text, before] = [texts.get(annotation.documentId)!, spans.get(annotation.id)!];
    const restored = new Map((undone ? restorable(before, undone) : []).map((span) => [span.id, span]));
    const rest = before.flatMap((span) =>
      restored.has(span.id) ? [] : (convertSpan(versions, mapping, text, span) ?? []),
    );
    const after = [...rest, ...restored.values()].sort(byPosition);
    const step = stepBetween(before, after);
    return step.add.length || step.remove.length ? [{ annotation, text, before, after, steps: [step] }] : [];
  });
  await storeChanges(on, changes, { batchId });
  await settleDocuments(on, { ...scope, guideline: versions.to }, documentIds);
  const touched = ({ add, remove }: Step) => new Set([...add, ...remove].map(({ id }) => id)).size;
  return changes.reduce((sum, { steps }) => sum + touched(steps[0]!), 0);
}

/** The tags that went, each with the one tag that took its place. */
function renamesOf(versions: Versions, mapping: Mapping): Record<string, string> {
  const gone = versions.from.tags.filter(({ name }) => !versions.to.tag(name));
  const pairs = gone.flatMap(({ name: tag }) => {
    const key = `unknown-tag:${tag}:`;
    const chosen = Object.entries(mapping).flatMap(([misfit, target]) => (misfit.startsWith(key) ? [target?.tag] : []));
    const [target = versions.to.pendingTag, other] = chosen.length
      ? new Set(chosen)
      : [defaultTarget(versions, { key, reason: 'unknown-tag', tag }).tag];
    return other || target === versions.to.pendingTag ? [] : [[tag, target] as const];
  });
  return Object.fromEntries(pairs);
}

/**
 * Moves a project to another guideline and converts its spans, all in one transaction. The search for misfits takes no
 * lock, so work goes on until the conversion itself. Each annotation gets one step, which holds its spans as they were.
 */
export async function upgradeGuideline(scope: LeadScope, upgrade: Upgrade, progress: Progress) {
  const { project } = scope;
  const { fromId, toId, undoes } = upgrade;
  if (project.guidelineId !== fromId) throw new ShokenError('guideline-changed', upgradeErrors.noDraft, 409);
  const versions = { from: scope.guideline, to: await loadGuideline(toId) };
  // A change is stamped with its transaction's start, so one that the search missed can be older than the search.
  const [clock] = await sql<{ since: Date }>(
    pool(),
    'SELECT coalesce(min(xact_start), now()) AS since FROM pg_stat_activity WHERE datname = current_database()',
  );
  const { documentIds } = await scanProject(scope, versions, (done, total = 0) => progress(done, total * 2));
  const id = newId();

  return transaction(async (client) => {
    await sql(
      client,
      'SELECT count(*) FROM (SELECT FROM "Document" WHERE "projectId" = $1 ORDER BY id FOR NO KEY UPDATE) d',
      [project.id],
    );
    // An import that ends after the next query would store spans that it never saw. Imports wait for this lock to commit.
    await sql(client, 'SELECT FROM "Project" WHERE id = $1 FOR NO KEY UPDATE', [project.id]);
    // A document's status can change although none of its spans does, as when a value is no longer required.
    const others = await sql<{ id: number }>(
      client,
      `SELECT "documentId" AS id FROM "Annotation" WHERE "projectId" = $1 AND "updatedAt" >= $2::timestamptz - interval '1 second'
       UNION SELECT a."documentId" FROM "Step" s JOIN "Annotation" a ON a.id = s."annotationId" WHERE s."batchId" = $3::uuid
       UNION SELECT "documentId" FROM "Span" WHERE "projectId" = $1 AND kind = 'final' AND tag = ANY ($4) AND (
         $5 OR tag = $6 OR "documentId" IN (SELECT id FROM "Document" WHERE "projectId" = $1 AND status = 'incomplete'))`,
      [
        project.id,
        clock!.since,
        undoes ?? null,
        changedTags(versions),
        project.requireConcepts,
        versions.to.pendingTag,
      ],
    );
    const all = [...new Set([...documentIds, ...others.map((document) => document.id)])];
    let [converted, done] = [0, 0];
    for (const chunk of inChunks(all)) {
      await progress(all.length + done, all.length * 2);
      converted += await convertDocuments(client, scope, versions, { ...upgrade, id }, chunk);
      done += chunk.length;
    }
    const moved = await sql(
      client,
      `WITH moved AS (UPDATE "Project" SET "guidelineId" = $4 WHERE id = $2 AND "guidelineId" = $3 RETURNING id)
       INSERT INTO "GuidelineUpgrade" (id, "projectId", "fromId", "toId", renames, converted, "userId")
       SELECT $1::uuid, id, $3, $4, $5::jsonb, $6::int, $7::uuid FROM moved RETURNING id`,
      [id, project.id, fromId, toId, JSON.stringify(renamesOf(versions, upgrade.mapping)), converted, scope.userId],
    );
    if (!moved.length) throw new ShokenError('guideline-changed', upgradeErrors.noDraft, 409);
    await audit(scope, { action: 'guideline.upgrade', details: { fromId, toId, converted, undoes } }, client);
    return { converted };
  });
}
