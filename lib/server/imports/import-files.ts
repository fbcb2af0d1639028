import type pg from 'pg';
import { ShokenError } from '@/lib/core/errors';
import { newId } from '@/lib/core/spans';
import type { ReadFormat } from '@/lib/formats/catalog';
import type { Input } from '@/lib/formats/inputs';
import { describePosition, type Notice } from '@/lib/formats/notice';
import { readDocuments } from '@/lib/formats/read';
import type { ReadDocument } from '@/lib/formats/repair';
import { importNotices as messages } from '@/lib/i18n/import';
import type { LeadScope } from '../access/authorize';
import { lockDocuments } from '../annotations/lock';
import { audit } from '../audit/record';
import { copyRows } from '../database/copy';
import { pool, sql, transaction, type Connection } from '../database/pool';
import { storeAnnotations, storeDocuments } from '../documents/store-documents';
import { mapAhead, unhurried, weighedBatches, weightOf } from '../documents/weighed-batches';
import { requireActiveMember } from '../people/members';
import { scheduleLearning } from '../suggestions/schedule';
import { storeSets } from '../suggestions/store-sets';
import { Matcher, storeOptionsOf, type Match } from './match-documents';
import type { ImportChoices, ImportSummary } from './schemas';

export interface ImportHooks {
  id?: string;
  onNotice?: (notice: Notice) => void;
  /** Called between batches, with the number of documents read. It may throw, to take everything back. */
  onProgress?: (documents: number) => Promise<void> | void;
}

/** An import of this many documents can mislead the planner until the tables are analysed. */
const MANY = 2000;

export const readingBatches = (documents: AsyncIterable<ReadDocument>) =>
  weighedBatches(documents, ({ document }) => weightOf(document.text.length, document.spans.length), 300_000);

export async function checkChoices(on: Connection, scope: LeadScope, { as, annotatorId }: ImportChoices) {
  if ((as === 'annotator') !== Boolean(annotatorId)) throw new ShokenError('invalid-request', messages.whoseWork);
  if (annotatorId) await requireActiveMember(on, scope, annotatorId);
}

/** Stores a batch, and gives each document's id in the project, if it has one. */
async function store(client: pg.PoolClient, scope: LeadScope, choices: ImportChoices, matches: Match[]) {
  const options = storeOptionsOf(choices);
  const withOutcome = (wanted: Match['outcome']) => matches.filter(({ outcome }) => outcome === wanted);
  const annotated = new Map(withOutcome('annotated').map(({ documentId, document }) => [documentId!, document]));
  if (choices.as === 'suggestions') {
    const sets = Array.from(annotated, ([documentId, { spans }]) => ({ documentId, marks: spans }));
    await storeSets(
      client,
      scope,
      sets.map((set) => ({ ...set, source: 'imported', modelId: null })),
    );
  } else if (annotated.size) await storeAnnotations(client, scope, annotated, options);

  const added = withOutcome('added').map(({ document }) => document);
  const ids = added.length ? await storeDocuments(client, scope, added, options) : [];
  const created = new Map(added.map(({ id }, index) => [id, ids[index]]));
  return matches.map(({ documentId, document }) => documentId ?? created.get(document.id));
}

/** Locks the documents that may get an annotation, before anything is decided about them. */
async function lockExisting(client: pg.PoolClient, scope: LeadScope, batch: ReadDocument[]): Promise<void> {
  await sql(
    client,
    `SELECT FROM "Document" WHERE id = ANY (ARRAY(
       SELECT (SELECT id FROM "Document" WHERE "projectId" = $1 AND "externalId" = name) FROM unnest($2::text[]) name))
     ORDER BY id FOR NO KEY UPDATE`,
    [scope.project.id, batch.map(({ document }) => document.id)],
  );
}

/** One transaction and one audit event: an import is invisible until it is complete, and gone if its process dies. */
export async function importFiles(
  scope: LeadScope,
  inputs: readonly Input[],
  choices: ImportChoices,
  { id = newId(), onNotice, onProgress }: ImportHooks = {},
): Promise<ImportSummary> {
  const { project, guideline, userId } = scope;
  const matcher = new Matcher(scope, choices);
  const formats = new Set<ReadFormat>();
  const aboutFiles: Notice[] = [];
  const codes: Record<string, number> = {};
  let [numbered, read] = [0, 0];

  const record = (client: pg.PoolClient, aboutDocuments: { notice: Notice; documentId?: number }[] = []) => {
    const all = [...aboutFiles.splice(0).map((notice) => ({ notice, documentId: undefined })), ...aboutDocuments];
    const rows = all.map(({ notice, documentId }) => {
      const { code, kind, message, position } = notice;
      codes[code] = (codes[code] ?? 0) + 1;
      onNotice?.(notice);
      return { importId: id, number: ++numbered, documentId, code, kind, place: describePosition(position), message };
    });
    return copyRows(client, 'ImportNotice', rows);
  };

  const summary = await transaction(async (client) => {
    // The tables outgrow their statistics within this transaction, so plans must not depend on those.
    await client.query('SET LOCAL enable_seqscan = off; SET LOCAL jit = off');
    await sql(client, `SELECT pg_advisory_xact_lock(hashtext('import'), $1)`, [project.id]);
    await checkChoices(client, scope, choices);
    await sql(client, `INSERT INTO "Import" (id, "projectId", "userId", summary) VALUES ($1, $2, $3, '{}')`, [
      id,
      project.id,
      userId,
    ]);
    const documents = readDocuments(inputs, {
      ...choices,
      guideline,
      onFile: ({ format }) => formats.add(format),
      onNotice: (notice) => aboutFiles.push(notice),
    });
    const stored = mapAhead(readingBatches(unhurried(documents)), async (batch) => {
      if (choices.as !== 'suggestions') await lockExisting(client, scope, batch);
      const matches = await matcher.match(client, batch);
      const ids = await store(client, scope, choices, matches);
      await record(
        client,
        matches.flatMap(({ notices }, index) => notices.map((notice) => ({ notice, documentId: ids[index] }))),
      );
      return batch.length;
    });
    for await (const count of stored) {
      read += count;
      await onProgress?.(read);
    }
    await record(client);

    // The guideline must still be the one that the spans were checked against, and stay so until the commit.
    await sql(client, 'SELECT FROM "Project" WHERE id = $1 FOR SHARE', [project.id]);
    await lockDocuments(client, scope, []);
    const { as, annotatorId } = choices;
    const whole: ImportSummary = { id, as, formats: [...formats], ...matcher.counts, notices: codes };
    await sql(client, 'UPDATE "Import" SET summary = $2 WHERE id = $1', [id, JSON.stringify(whole)]);
    const details = { importId: id, as, annotatorId, ...matcher.counts };
    await audit(scope, { action: 'documents.import', details }, client);
    return whole;
  });

  const changed = summary.added + summary.annotated;
  if (changed >= MANY) await pool().query('ANALYZE (SKIP_LOCKED) "Document", "Annotation", "Span"');
  if (changed) await scheduleLearning(project.id);
  return summary;
}
