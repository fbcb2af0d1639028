import { makeStep } from '@/lib/core/steps';
import type { Scope } from '../access/authorize';
import { lockDocuments } from '../annotations/lock';
import { loadSpans } from '../annotations/span-rows';
import { storeChanges, type Change } from '../annotations/store-changes';
import { sql, type Connection } from '../database/pool';

/** Changes to what one person holds happen one at a time. Take this before any document's lock. */
export async function lockDesk(on: Connection, { project }: Scope, userId: string): Promise<void> {
  await sql(on, 'SELECT pg_advisory_xact_lock($1, hashtext($2))', [project.id, userId]);
}

type Draft = Change['annotation'];

/** Starts each new draft from a copy of the work that was taken back on its document, review comments included. */
async function inherit(on: Connection, scope: Scope, drafts: readonly Draft[]): Promise<void> {
  const pairs = await sql<{ heirId: string; id: string; documentId: number }>(
    on,
    `WITH pair AS (
       SELECT DISTINCT ON (heir.id) heir.id AS "heirId", old.id, old."documentId", old."needsReview"
       FROM "Annotation" heir JOIN "Annotation" old ON old."documentId" = heir."documentId" AND old."handOver"
       WHERE heir.id = ANY ($1::uuid[]) ORDER BY heir.id, old."spanCount" DESC
     ), spent AS (UPDATE "Annotation" a SET "handOver" = false FROM pair WHERE a.id = pair.id
     ), marked AS (UPDATE "Annotation" a SET "needsReview" = pair."needsReview" FROM pair WHERE a.id = pair."heirId"
     ), copied AS (
       INSERT INTO "ReviewComment" ("annotationId", start, "end", text, "userId", "createdAt")
       SELECT "heirId", start, "end", text, "userId", "createdAt" FROM "ReviewComment" c JOIN pair ON pair.id = c."annotationId"
     ) SELECT * FROM pair`,
    [drafts.map(({ id }) => id)],
  );
  if (!pairs.length) return;
  const texts = await lockDocuments(
    on,
    scope,
    pairs.map(({ documentId }) => documentId),
  );
  const spans = await loadSpans(
    on,
    pairs.map(({ id }) => id),
  );
  const heirs = new Map(drafts.map((draft) => [draft.id, draft]));
  const changes = pairs.map(({ heirId, id, documentId }): Change => {
    const after = spans.get(id)!;
    const steps = [makeStep([], after)];
    return { annotation: heirs.get(heirId)!, text: texts.get(documentId)!, before: [], after, steps };
  });
  await storeChanges(on, changes, {});
}

/** New drafts for one person, on those of the locked documents that they never had. The caller brings `claimed` up to date. */
export async function openDrafts(
  on: Connection,
  scope: Scope,
  userId: string,
  documentIds: readonly number[],
): Promise<Draft[]> {
  const drafts = await sql<Draft>(
    on,
    `INSERT INTO "Annotation" (id, "projectId", "documentId", kind, "ownerId")
     SELECT gen_random_uuid(), $1, id, 'annotator', $2 FROM unnest($3::int[]) id
     ON CONFLICT ("documentId", "ownerId") DO NOTHING RETURNING id, "projectId", "documentId", kind, revision`,
    [scope.project.id, userId, documentIds],
  );
  await inherit(on, scope, drafts);
  return drafts;
}

/** Gives locked documents to a member. What they skipped or lost comes back as they left it. Gives the documents given. */
export async function assign(
  on: Connection,
  scope: Scope,
  userId: string,
  documentIds: readonly number[],
): Promise<number[]> {
  const restored = await sql<{ documentId: number }>(
    on,
    `UPDATE "Annotation" SET status = 'draft', "handOver" = false, "skipReason" = NULL, "updatedAt" = now()
     WHERE "documentId" = ANY ($1::int[]) AND "ownerId" = $2 AND status IN ('skipped', 'withdrawn') RETURNING "documentId"`,
    [documentIds, userId],
  );
  return [...restored, ...(await openDrafts(on, scope, userId, documentIds))].map(({ documentId }) => documentId);
}

export interface TakeBack {
  /** Only this person's work. */
  userId?: string;
  /** Only work that nobody has touched for this many days. */
  idleDays?: number;
  /** The next annotator starts from a copy. */
  handOver: boolean;
}

/** Withdraws the unfinished work on locked documents. Its spans and working time are kept. Gives the documents freed. */
export async function takeBack(
  on: Connection,
  documentIds: readonly number[],
  { userId, idleDays = 0, handOver }: TakeBack,
): Promise<number[]> {
  const rows = await sql<{ documentId: number }>(
    on,
    `UPDATE "Annotation" a SET status = 'withdrawn', "needsReview" = "needsReview" OR a.status = 'returned',
       "handOver" = $4 AND d.purpose = 'work' AND ("spanCount" > 0 OR a.status = 'returned')
     FROM "Document" d
     WHERE d.id = a."documentId" AND d.id = ANY ($1::int[]) AND a.kind = 'annotator' AND a.status IN ('draft', 'returned')
       AND ($2::uuid IS NULL OR "ownerId" = $2) AND ($3 = 0 OR "updatedAt" < now() - make_interval(days => $3))
     RETURNING "documentId"`,
    [documentIds, userId ?? null, idleDays, handOver],
  );
  return [...new Set(rows.map(({ documentId }) => documentId))];
}
