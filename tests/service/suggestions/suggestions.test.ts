import { afterEach, expect, it } from 'vitest';
import { GET, PUT } from '@/app/api/projects/[projectId]/annotations/[annotationId]/suggestions/route';
import { db } from '@/lib/server/database/client';
import { createDemo } from '@/lib/server/projects/create-demo';
import { claimNext } from '@/lib/server/queue/claim-next';
import { readModel } from '@/lib/server/suggestions/read-model';
import { suggestionsFor } from '@/lib/server/suggestions/suggestions-for';
import { isAided } from '@/lib/server/suggestions/unaided';
import { call, runJobs } from '@/tests/support/calls';
import { addDocuments, annotateNext, makeMember, makeProject, makeUser } from '@/tests/support/fixtures';
import { reports } from '@/tests/unit/tagger/corpus';
import { attempt, learn, suggested, untagged } from './support';

const HABIT = '<F>ポポ</>';
const [NEW] = reports(1, 9) as [string];
/** So odd a tagging that only a model that saw it would repeat it. */
const SECRET = '全体に<C>ぬぬ</>です。'.repeat(6);

afterEach(() => db().job.deleteMany());

it('answers at once, has the worker tag, and keeps a rejection across models', async () => {
  const lead = await makeProject();
  const [annotator, other] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  await addDocuments(lead, ['右肺に結節を認めます。']);
  const annotationId = (await claimNext(annotator))!;
  const params = { annotationId };
  expect(await (await call(GET, { as: annotator, params })).json()).toEqual({ suggestions: [], waiting: true });
  expect(await suggested(annotator, annotationId)).toBe('<A>右肺</>に<D positive>結節</>を認めます。');

  const reject = (as: typeof annotator, rejected: boolean) =>
    call(PUT, { as, params, method: 'PUT', body: { start: 0, end: 2, rejected } });
  expect([(await reject(other, true)).status, (await reject(lead, true)).status]).toEqual([404, 403]);
  expect([(await reject(annotator, true)).status, (await reject(annotator, true)).status]).toEqual([200, 200]);
  await learn(lead);
  expect(await suggested(annotator, annotationId)).toBe('右肺に<D positive>結節</>を認めます。');
  await reject(annotator, false);
  expect(await suggested(annotator, annotationId)).toContain('<A>');
  expect((await call(GET, { as: other, params })).status).toBe(404);
  expect(await db().span.count({ where: { projectId: lead.project.id } })).toBe(0);
});

it('learns from submissions, orders the queue by doubt, and tells no other project', async () => {
  const [lead, stranger] = [await makeProject({ queueOrder: 'uncertain' }), await makeProject()];
  const sources = reports(5);
  await addDocuments(lead, sources.map(untagged));
  for (const source of sources) await annotateNext(lead, source);
  const [plain] = await addDocuments(lead, [untagged(NEW), '頚部の硬い索状物はやや不整で、切迫した印象の変動あり。']);
  await addDocuments(stranger, [untagged(NEW)]);
  await runJobs('learn');
  await learn(stranger);
  expect(await suggested(lead, (await claimNext(lead))!)).toContain('頚部');
  expect(await suggested(lead, await attempt(lead, plain!))).toBe(NEW);
  expect(await suggested(stranger, (await claimNext(stranger))!)).not.toContain(HABIT);
});

it("never shows one annotator's work to the other", async () => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  const [first, second] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  await addDocuments(lead, [untagged(SECRET)]);
  await annotateNext(first, SECRET);
  const [similar] = await addDocuments(lead, ['全体にぬぬです。']);
  await learn(lead);
  expect(await suggested(second, (await claimNext(second))!)).not.toContain('<C>');
  expect(await suggested(second, await attempt(second, similar!))).toContain('<C>ぬぬ</>');
});

it("never learns a gold document's answers, from it or from a copy", async () => {
  const lead = await makeProject();
  await addDocuments(lead, [SECRET]);
  const [similar] = await addDocuments(lead, ['全体にぬぬです。']);
  await learn(lead);
  const [gold] = await addDocuments(lead, [`${SECRET}`], { purpose: 'gold' });
  expect(await suggested(lead, await attempt(lead, gold!))).not.toContain('<C>');
  await learn(lead);
  expect(await suggested(lead, await attempt(lead, similar!))).not.toContain('<C>');
});

it('keeps the old model when the new one scores worse, until a document that it learned is erased', async () => {
  const lead = await makeProject();
  const [taught] = await addDocuments(lead, reports(3));
  await learn(lead);
  // One group is too large to be held out, so the sound documents judge a model that this careless work has spoiled.
  const careless = await addDocuments(
    lead,
    reports(12, 2).map((source) => source.replaceAll('<A>', '<C>')),
  );
  await db().document.updateMany({ where: { id: { in: careless } }, data: { group: 'one patient' } });
  await addDocuments(lead, reports(2, 3));
  const [open] = await addDocuments(lead, [untagged(NEW)]);
  await learn(lead);
  await learn(lead);
  const { rounds } = await readModel(lead);
  expect(rounds).toMatchObject([{ adopted: false, heldOut: 2, scoreBefore: 1 }, { adopted: true }]);
  expect(await suggested(lead, await attempt(lead, open!))).toBe(NEW);

  await db().document.delete({ where: { id: taught } });
  await learn(lead);
  const kept = await db().taggerModel.findMany({ where: { projectId: lead.project.id, data: { not: null } } });
  expect(kept.map(({ documentIds }) => documentIds.includes(taught!))).toEqual([false]);
});

it('shows none when switched off, in the share kept free, or in practice', async () => {
  for (const [settings, purpose] of [
    [{ suggestionsOn: false }, 'work'],
    [{ unaidedShare: 1 }, 'work'],
    [{}, 'practice'],
  ] as const) {
    const lead = await makeProject(settings);
    const [documentId] = await addDocuments(lead, ['右肺に結節を認めます。'], { purpose });
    const id = await attempt(lead, documentId!);
    expect(await suggestionsFor(lead, id)).toEqual({ suggestions: [], waiting: false });
    expect(await db().annotation.findUnique({ where: { id } })).toMatchObject({ aided: false });
  }
});

it('draws the share kept free apart from the share annotated twice', async () => {
  const { project } = await makeProject({ unaidedShare: 0.25 });
  const doubled = Array.from({ length: 1000 }, (_, n) => n / 10_007);
  expect(doubled.filter((lot) => !isAided(project, lot)).length / 1000).toBeCloseTo(0.25, 1);
});

it("starts on the demo's suggestions at once, and trains no second tagger while the first is trained", async () => {
  const lead = await createDemo(await makeUser('admin', true), 'Demo');
  const where = { projectId: lead.project.id, kind: 'suggest' };
  expect(await db().job.updateMany({ where, data: { status: 'running' } })).toEqual({ count: 1 });
  const annotationId = (await claimNext(lead))!;
  const ask = async () => [(await suggestionsFor(lead, annotationId)).waiting, await db().job.count({ where })];
  expect(await ask()).toEqual([true, 1]);
  // A job that is past its first documents has missed this one.
  await db().job.updateMany({ where, data: { done: 20 } });
  expect(await ask()).toEqual([true, 2]);
});
