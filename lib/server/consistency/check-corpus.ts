import type { Span } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { findMistakes, rankFindings, type Finding } from '@/lib/tagger/consistency';
import { Census } from '@/lib/tagger/consistency-census';
import { crossValidate } from '@/lib/tagger/cross-validation';
import { disagreementsOf, type Disagreement } from '@/lib/tagger/disagreements';
import type { LeadScope } from '../access/authorize';
import { loadSpans } from '../annotations/span-rows';
import { pool, sql, transaction } from '../database/pool';
import { inChunks } from '../documents/chunks';
import type { JobContext } from '../jobs/run-job';
import { projectLearner } from '../suggestions/project-learner';
import { listLessons, loadLessons, MOST_DOCUMENTS } from '../suggestions/training-set';

const MOST_FINDINGS = 2000;
const FOLDS = 5;

export interface Checked {
  documents: number;
  /** How many of them a model was asked about. */
  modelled: number;
}

interface Final {
  id: number;
  annotationId: string;
}

/** Disputed places have no span yet, and would pass for missed ones. */
const CHECKED = `d.purpose = 'work' AND d.status NOT IN ('open', 'disputed')`;

async function* read(finals: readonly Final[]): AsyncGenerator<{ id: number; text: Text; spans: Span[] }> {
  for (const chunk of inChunks(finals)) {
    const ids = chunk.map(({ annotationId }) => annotationId);
    const [spans, rows] = await Promise.all([
      loadSpans(pool(), ids),
      sql<Final & { text: string }>(
        pool(),
        `SELECT d.id, d.text, a.id AS "annotationId" FROM "Annotation" a JOIN "Document" d ON d.id = a."documentId"
         WHERE a.id = ANY ($1::uuid[]) ORDER BY d.id`,
        [ids],
      ),
    ]);
    for (const { id, text, annotationId } of rows) yield { id, text: new Text(text), spans: spans.get(annotationId)! };
  }
}

/** The model's disagreements with each of the final annotations that the tagger learns from. */
async function askModel(scope: LeadScope, finals: readonly Final[], onFold: (done: number) => Promise<void>) {
  const wanted = new Set(finals.map(({ annotationId }) => annotationId));
  const documents = await loadLessons(
    (await listLessons(scope)).filter(({ annotationId }) => wanted.has(annotationId)),
  );
  if (!documents.length) return new Map<number, Disagreement[]>();
  const taggings = await crossValidate(await projectLearner(scope.project.id), documents, { folds: FOLDS, onFold });
  return new Map(
    documents.map(({ id, spans }, index) => [id, disagreementsOf(scope.guideline, spans, taggings[index]!)]),
  );
}

function storeFindings(
  { project }: LeadScope,
  findings: readonly (Finding & { documentId: number })[],
  checked: Checked,
): Promise<void> {
  const rows = findings.map((finding, rank) => ({ ...finding, projectId: project.id, rank }));
  return transaction(async (client) => {
    // This row is also the lock that keeps two checks apart.
    await sql(
      client,
      `INSERT INTO "Snapshot" ("projectId", name, version, data, at) VALUES ($1, 'consistency', 0, $2, now())
       ON CONFLICT ("projectId", name) DO UPDATE SET data = excluded.data, at = excluded.at`,
      [project.id, JSON.stringify(checked)],
    );
    await sql(client, 'DELETE FROM "Finding" WHERE "projectId" = $1', [project.id]);
    // The join leaves out the documents that were erased meanwhile.
    await sql(
      client,
      `INSERT INTO "Finding" SELECT f.* FROM json_populate_recordset(NULL::"Finding", $1::json) f
       JOIN "Document" d ON d.id = f."documentId" ORDER BY d.id FOR KEY SHARE OF d`,
      [JSON.stringify(rows)],
    );
  });
}

/** Replaces the project's findings. It reads the corpus three times, a few hundred documents at a time. */
export async function checkCorpus(scope: LeadScope, progress: JobContext['progress']): Promise<Checked> {
  const finals = await sql<Final>(
    pool(),
    `SELECT d.id, a.id AS "annotationId" FROM "Document" d JOIN "Annotation" a ON a."documentId" = d.id AND a.kind = 'final'
     WHERE d."projectId" = $1 AND ${CHECKED} ORDER BY d.id`,
    [scope.project.id],
  );
  // Progress counts documents read, and a fold as five readings of each document that a model can take.
  const fold = 5 * Math.min(finals.length, MOST_DOCUMENTS);
  const total = 3 * finals.length + FOLDS * fold;
  let done = 0;
  const census = new Census();
  for (const pass of ['learn', 'count'] as const) {
    for await (const { text, spans } of read(finals)) {
      census[pass](text, spans);
      await progress(++done, total);
    }
  }
  const disagreements = await askModel(scope, finals, () => progress((done += fold), total));

  const dismissals = await sql<{ id: string }>(
    pool(),
    `SELECT x."documentId" || ' ' || x.key AS id FROM "Dismissal" x JOIN "Document" d ON d.id = x."documentId" WHERE d."projectId" = $1`,
    [scope.project.id],
  );
  const dismissed = new Set(dismissals.map(({ id }) => id));
  let open: (Finding & { documentId: number })[] = [];
  const setAside: typeof open = [];
  for await (const { id, text, spans } of read(finals)) {
    for (const finding of findMistakes(scope.guideline, census, text, spans, disagreements.get(id))) {
      (dismissed.has(`${id} ${finding.key}`) ? setAside : open).push({ ...finding, documentId: id });
    }
    if (open.length > 10 * MOST_FINDINGS) open = rankFindings(open, MOST_FINDINGS);
    await progress(++done, total);
  }
  const checked = { documents: finals.length, modelled: disagreements.size };
  await storeFindings(scope, [...rankFindings(open, MOST_FINDINGS), ...setAside], checked);
  return checked;
}
