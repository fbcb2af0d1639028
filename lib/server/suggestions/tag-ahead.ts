import type { Tagger } from '@/lib/tagger/tagger';
import type { LeadScope } from '../access/authorize';
import type { SuggestionSource } from '../database/generated/client';
import { pool, sql } from '../database/pool';
import { ORDERS } from '../queue/claim-next';
import { currentModel } from './current-model';
import { projectLearner } from './project-learner';
import { remoteCaller } from './remote-tagger';
import { scheduleLearning } from './schedule';
import { HAS_ANSWERS, storeSets, type NewSet } from './store-sets';
import { goldTexts, textHash } from './training-set';

/** How many documents at the head of the queue have suggestions ready. */
const AHEAD = 300;
const BATCH = 20;

interface Due {
  id: number;
  text: string;
  source: SuggestionSource | null;
  hasAnswers: boolean;
}

/**
 * The documents whose suggestions are missing or were made by an earlier model, most urgent first: those that someone
 * has open, gold documents, the head of the queue, then `further` others. Work under way keeps what it was shown.
 */
async function listDue({ project }: LeadScope, modelId: number, further: number): Promise<number[]> {
  const queue = `SELECT id FROM "Document" d WHERE "projectId" = $1 AND purpose = 'work' AND claimed < needed AND NOT flagged`;
  const rows = await sql<{ id: number }>(
    pool(),
    `WITH wanted (id, urgency) AS (
       SELECT "documentId", 0 FROM "Annotation" WHERE "projectId" = $1 AND kind = 'annotator' AND status IN ('draft', 'returned')
       UNION ALL SELECT id, 1 FROM "Document" WHERE "projectId" = $1 AND purpose = 'gold'
       UNION ALL SELECT id, 1 + row_number() OVER () FROM (${queue} ORDER BY priority DESC, ${ORDERS[project.queueOrder]} LIMIT $3) head
       UNION ALL SELECT id, $3 + 2 FROM (
         ${queue} ORDER BY (SELECT "modelId" FROM "SuggestionSet" WHERE "documentId" = d.id) NULLS FIRST, lot LIMIT $4) rest
     )
     SELECT d.id FROM wanted JOIN "Document" d USING (id) LEFT JOIN "SuggestionSet" s ON s."documentId" = d.id
     WHERE d.purpose <> 'practice' AND NOT d.flagged AND (s IS NULL OR (s."modelId" IS DISTINCT FROM $2 AND NOT EXISTS (
       SELECT FROM "Annotation" WHERE "documentId" = d.id AND d.purpose = 'work' AND aided AND revision > 0 AND status = 'draft')))
     GROUP BY d.id, s."documentId" ORDER BY s IS NULL DESC, min(urgency), d.id`,
    [project.id, modelId, AHEAD, further],
  );
  return rows.map(({ id }) => id);
}

/**
 * Stores suggestions and uncertainty for the documents that annotators will open next. No document is ever tagged by
 * a model that learned its text: it keeps the suggestions that it had, or else gets those of a model that knows
 * nothing of the project's work.
 */
export async function tagAhead(
  scope: LeadScope,
  { further = 0, progress }: { further?: number; progress: (done: number, total: number) => Promise<void> },
): Promise<void> {
  const current = await currentModel(scope);
  if (!current) await scheduleLearning(scope.project.id);
  const modelId = current?.id ?? 0;
  const due = await listDue(scope, modelId, further);
  const callRemote = remoteCaller(scope);
  let blind: { tagger: Tagger; learned: Set<string> } | undefined;
  const blindTo = async (documents: Due[]) => {
    if (blind && !documents.some(({ text }) => blind?.learned.has(text))) return blind.tagger;
    const learner = await projectLearner(scope.project.id);
    const unseen = [...documents, ...(await goldTexts(scope))];
    blind = {
      tagger: learner.train([], unseen),
      learned: new Set(learner.examplesFor(unseen).map(({ text }) => text)),
    };
    return blind.tagger;
  };

  for (let at = 0; at < due.length; at += BATCH) {
    const documents = await sql<Due>(
      pool(),
      `SELECT d.id, d.text, s.source, ${HAS_ANSWERS} AS "hasAnswers"
       FROM "Document" d LEFT JOIN "SuggestionSet" s ON s."documentId" = d.id WHERE d.id = ANY ($1::int[]) AND NOT d.flagged`,
      [due.slice(at, at + BATCH)],
    );
    const remote = await callRemote(documents.filter(({ source, hasAnswers }) => !hasAnswers && source !== 'imported'));
    const sets: NewSet[] = [];
    const doubts: { id: number; uncertainty: number }[] = [];
    for (const { id, text, source, hasAnswers } of documents) {
      const isLearned = current?.learned.has(textHash(text));
      if (source && (isLearned || (hasAnswers && source === 'remote'))) continue;
      const { suggestions, uncertainty } = (current && !isLearned ? current.tagger : await blindTo(documents)).tag(
        text,
      );
      sets.push({
        documentId: id,
        modelId,
        source: remote.has(id) ? 'remote' : 'model',
        marks: remote.get(id) ?? suggestions,
      });
      doubts.push({ id, uncertainty });
    }
    await storeSets(pool(), scope, sets);
    await sql(
      pool(),
      `UPDATE "SuggestionSet" SET "modelId" = $2 WHERE "documentId" = ANY ($1::int[]) AND "modelId" IS DISTINCT FROM $2`,
      [documents.map(({ id }) => id), modelId],
    );
    // A locked document is being claimed or worked on, so its place in the queue no longer matters.
    await sql(
      pool(),
      `UPDATE "Document" d SET uncertainty = n.uncertainty FROM json_populate_recordset(NULL::"Document", $1::json) n
       WHERE d.id = n.id AND d.id IN (SELECT id FROM "Document" WHERE id = ANY ($2::int[]) FOR NO KEY UPDATE SKIP LOCKED)`,
      [JSON.stringify(doubts), doubts.map(({ id }) => id)],
    );
    await progress(at + documents.length, due.length);
  }
}
