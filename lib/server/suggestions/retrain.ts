import { groupsOf } from '@/lib/tagger/cross-validation';
import type { TrainingDocument } from '@/lib/tagger/learner';
import { packModel } from '@/lib/tagger/model-file';
import { scoreSpans } from '@/lib/tagger/score';
import type { Tagger } from '@/lib/tagger/tagger';
import type { LeadScope } from '../access/authorize';
import { projectBankVersions } from '../banks/load-bank';
import { db } from '../database/client';
import { currentModel, formatOf } from './current-model';
import { projectLearner } from './project-learner';
import { goldTexts, listLessons, loadLessons, textHash } from './training-set';

/** With fewer documents than this, none can be spared to judge a model. */
const FEWEST_TO_JUDGE = 4;
const HELD_SHARE = 1 / 8;
const MOST_HELD = 100;
const ROUNDS_KEPT = 20;

/** Documents that the model in use has not seen, to judge both models by. They are whole groups if that can be. */
function holdOut<D extends TrainingDocument>(documents: readonly D[], learned?: Set<string>): D[] {
  if (documents.length < FEWEST_TO_JUDGE) return [];
  const isNew = (members: D[]) =>
    members.length <= documents.length / 3 && !members.some(({ text }) => learned?.has(textHash(text)));
  const groups = groupsOf(documents).filter(isNew);
  const singles = () =>
    groupsOf(documents.map((document) => ({ text: document.text, document })))
      .map((copies) => copies.map(({ document }) => document))
      .filter(isNew);
  const held: D[] = [];
  for (const members of groups.length ? groups : singles()) {
    if (held.length < Math.min(MOST_HELD, documents.length * HELD_SHARE)) held.push(...members);
  }
  return held;
}

/** Trains on the project's work, if that has changed. The new model is adopted unless it scores below the old one. */
export async function retrain(scope: LeadScope): Promise<void> {
  const projectId = scope.project.id;
  const format = formatOf(scope);
  const [lessons, gold, current] = await Promise.all([listLessons(scope), goldTexts(scope), currentModel(scope)]);
  const fingerprint = textHash(JSON.stringify([format, lessons, gold, await projectBankVersions(projectId)]));
  const last = await db().taggerModel.findFirst({
    where: { projectId },
    orderBy: { id: 'desc' },
    select: { fingerprint: true },
  });
  const knowsGold = gold.some(({ text }) => current?.learned.has(textHash(text)));
  const rival = knowsGold ? undefined : current;
  if (rival && last?.fingerprint === fingerprint) return;

  const documents = await loadLessons(lessons);
  const held = holdOut(documents, rival?.learned);
  const heldTexts = new Set(held.map(({ text }) => text));
  const training = documents.filter(({ text }) => !heldTexts.has(text));
  const learner = await projectLearner(projectId);
  const unseen = [...held, ...gold];
  const tagger = learner.train(training, unseen);
  const judge = (model: Tagger) =>
    scoreSpans(
      scope.guideline,
      held.map(({ text, spans }) => ({ gold: spans, offered: model.tag(text).suggestions })),
    ).total.f1;
  const score = held.length ? judge(tagger) : null;
  const scoreBefore = held.length && rival ? judge(rival.tagger) : null;
  const adopted = (score ?? 0) >= (scoreBefore ?? 0);

  const contents = adopted && {
    data: packModel(tagger),
    documentIds: training.map(({ id }) => id),
    textHashes: [...training, ...learner.examplesFor(training, unseen)].map(({ text }) => textHash(text)),
  };
  const round = {
    projectId,
    format,
    fingerprint,
    adopted,
    documents: training.length,
    heldOut: held.length,
    score,
    scoreBefore,
  };
  await db().$transaction(async (tx) => {
    // A document that was erased or masked during training must not live on in the model. That change queued a new round.
    const standing = await tx.$queryRaw<{ hash: string }[]>`
      SELECT md5(text) AS hash FROM "Document" WHERE id = ANY (${training.map(({ id }) => id)}::int[]) ORDER BY id FOR SHARE`;
    const hashes = new Set(standing.map(({ hash }) => hash));
    if (standing.length < training.length || training.some(({ text }) => !hashes.has(textHash(text)))) return;
    if (adopted)
      await tx.taggerModel.updateMany({ where: { projectId }, data: { data: null, documentIds: [], textHashes: [] } });
    await tx.taggerModel.create({ data: { ...round, ...contents }, select: { id: true } });
    const old = await tx.taggerModel.findMany({
      where: { projectId },
      orderBy: { id: 'desc' },
      skip: ROUNDS_KEPT,
      select: { id: true },
    });
    await tx.taggerModel.deleteMany({ where: { id: { in: old.map(({ id }) => id) }, data: null } });
  });
}
