import pg from 'pg';
import { newId } from '@/lib/core/spans';
import type { FirstCopies } from '@/lib/formats/splits';
import { writeDocuments } from '@/lib/formats/write';
import type { ExportDocument, WriteSummary } from '@/lib/formats/writer';
import type { LeadScope } from '../access/authorize';
import { audit } from '../audit/record';
import { pool, sql, transaction } from '../database/pool';
import { mapAhead, weighedBatches, weightOf } from '../documents/weighed-batches';
import { download } from '../http/download';
import { BATCH_WEIGHT, DOCUMENT_COLUMNS, documentOf, MARKS_JSON, type DocumentRow } from './document-rows';
import { firstCopiesIn } from './first-copies';
import type { ExportChoices, ExportCounts, ExportRecord } from './schemas';
import { countExport, selectDocuments } from './select-documents';

export interface OpenExport extends ExportCounts {
  id: string;
  firstCopies?: FirstCopies;
  read: () => AsyncGenerator<ExportDocument>;
  /** Lets go of the snapshot, and records what was written, if all was. */
  close: (summary?: WriteSummary) => Promise<void>;
}

/** A slow reader must not hold one of the pool's connections, nor a stalled one a snapshot for ever. */
async function openSnapshot(): Promise<{ client: pg.PoolClient; end: () => Promise<void> }> {
  const own = new pg.Pool({ connectionString: pool().options.connectionString, connectionTimeoutMillis: 15_000 });
  const client = (await own.connect()).on('error', () => {});
  let ending: Promise<void> | undefined;
  const end = () => (ending ??= (client.release(true), own.end()));
  await client
    .query(
      `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
       SET LOCAL idle_in_transaction_session_timeout = '10min'; SET LOCAL jit = off`,
    )
    .catch((error: unknown) => end().then(() => Promise.reject(error as Error)));
  return { client, end };
}

/** Reads one snapshot, however long the reader takes. The export is in the audit log before any text leaves. */
export async function openExport(scope: LeadScope, choices: ExportChoices): Promise<OpenExport> {
  const { project, userId } = scope;
  const { format, all, annotatorId, candidates } = choices;
  const addCandidates =
    candidates && (format === 'xml' || format === 'jsonl')
      ? await (await import('./add-candidates')).candidateAdder(scope, { unlinkedOnly: format === 'xml' })
      : undefined;
  const { client, end } = await openSnapshot();
  try {
    const counts = await countExport(scope, choices, client);
    const selected = await selectDocuments(client, scope, choices);
    const firstCopies = await firstCopiesIn(client, project.id, choices.split);
    const id = newId();
    await transaction(async (writing) => {
      await sql(
        writing,
        'INSERT INTO "Export" (id, "projectId", "userId", choices, "leftOut") VALUES ($1, $2, $3, $4, $5)',
        [id, project.id, userId, JSON.stringify(choices), JSON.stringify(counts.leftOut)],
      );
      const details = { exportId: id, format, all, annotatorId, documents: counts.documents };
      await audit(scope, { action: 'documents.export', details, held: selected }, writing);
    });
    async function* read() {
      const batches = weighedBatches(selected, (row) => weightOf(row.length, row.spanCount ?? 0), BATCH_WEIGHT);
      const loaded = mapAhead(batches, (batch) =>
        sql<DocumentRow>(
          client,
          `SELECT ${DOCUMENT_COLUMNS}, (SELECT ${MARKS_JSON} FROM "Span" s WHERE s."annotationId" = wanted.annotation) AS spans
           FROM unnest($1::int[], $2::uuid[]) wanted (id, annotation) JOIN "Document" d ON d.id = wanted.id ORDER BY d.id`,
          [batch.map((row) => row.id), batch.map((row) => row.annotationId)],
        ),
      );
      for await (const rows of loaded) {
        if (addCandidates) yield* await addCandidates(rows.map(documentOf));
        else for (const row of rows) yield documentOf(row);
      }
    }
    const close = async (summary?: WriteSummary) => {
      await end();
      if (summary) await sql(pool(), 'UPDATE "Export" SET summary = $2 WHERE id = $1', [id, JSON.stringify(summary)]);
    };
    return { id, ...counts, firstCopies, read, close };
  } catch (error) {
    await end();
    throw error;
  }
}

/** The export as a download. Its headers say how many documents it has, and how many were left out. */
export async function downloadExport(scope: LeadScope, choices: ExportChoices, signal: AbortSignal): Promise<Response> {
  const opened = await openExport(scope, choices);
  if (signal.aborted) await opened.close();
  signal.addEventListener('abort', () => void opened.close(), { once: true });
  const { guideline, project } = scope;
  const output = writeDocuments(opened.read(), {
    ...choices,
    guideline,
    name: project.name,
    firstCopies: opened.firstCopies,
  });
  async function* bytes() {
    let summary: WriteSummary | undefined;
    try {
      yield* output.bytes();
      summary = output.summary;
    } finally {
      await opened.close(summary);
    }
  }
  const response = download(output.fileName, output.mediaType, bytes());
  const leftOut = Object.entries(opened.leftOut).map(([reason, count]) => `${reason}=${count}`);
  response.headers.set('shoken-export', opened.id);
  response.headers.set('shoken-documents', `${opened.documents}`);
  response.headers.set('shoken-left-out', leftOut.join(', '));
  return response;
}

/** The latest exports, newest first. */
export function listExports({ project }: LeadScope): Promise<ExportRecord[]> {
  return sql<ExportRecord>(
    pool(),
    `SELECT e.id, e."createdAt", u.name AS by, e.choices, e."leftOut", e.summary
     FROM "Export" e LEFT JOIN "User" u ON u.id = e."userId" WHERE e."projectId" = $1 ORDER BY e."createdAt" DESC LIMIT 10`,
    [project.id],
  );
}
