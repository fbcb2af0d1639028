import { expect, test } from 'vitest';
import { GET as readOne } from '@/app/api/projects/[projectId]/documents/[documentId]/route';
import { GET as list, PATCH as change } from '@/app/api/projects/[projectId]/documents/route';
import { systemScope, type LeadScope } from '@/lib/server/access/authorize';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { db } from '@/lib/server/database/client';
import { changeDocuments, type DocumentAction } from '@/lib/server/documents/change-documents';
import { CHUNK } from '@/lib/server/documents/chunks';
import type { DocumentFilter } from '@/lib/server/documents/filter-documents';
import { findDocuments, listDocuments } from '@/lib/server/documents/list-documents';
import { inspectDocument } from '@/lib/server/documents/read-documents';
import { flagDocument, skipAnnotation } from '@/lib/server/editing/own-work';
import { changeSettings } from '@/lib/server/projects/settings';
import { claimNext } from '@/lib/server/queue/claim-next';
import { call, runJobs } from '@/tests/support/calls';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';

const PLAIN = '右肺に結節。';
const TAGGED = '<A>右肺</>に<D positive>結節</>。';
const act = (lead: LeadScope, action: DocumentAction, documents: number[] | DocumentFilter) =>
  changeDocuments(lead, { action, documents });
const neededOf = async ({ project }: LeadScope) =>
  (await db().document.findMany({ where: { projectId: project.id }, orderBy: { id: 'asc' } })).map((d) => d.needed);

test('filters find what needs a lead', async () => {
  const lead = await makeProject({ goldShare: 0 });
  const [skipped, flagged, idle, finished] = await addDocuments(lead, [PLAIN, PLAIN, PLAIN, TAGGED]);
  const gold = await addDocuments(lead, [TAGGED], { purpose: 'gold' });
  await addDocuments(lead, [PLAIN], { purpose: 'practice' });
  await addDocuments(await makeProject(), [TAGGED]);
  const annotator = await makeMember(lead, 'annotator');
  await skipAnnotation(annotator, (await claimNext(annotator))!, '文字化け');
  await flagDocument(annotator, (await claimNext(annotator))!, { start: 0, end: 2 });
  await db().annotation.update({ where: { id: await claimNext(annotator) }, data: { updatedAt: new Date(0) } });
  await db().document.update({ where: { id: finished }, data: { kind: 'CT', externalId: 'Case_100%' } });

  const cases: [DocumentFilter, unknown[]][] = [
    [{}, [skipped, flagged, idle, finished, ...gold]],
    [{ only: 'skipped' }, [skipped]],
    [{ only: 'flagged' }, [flagged]],
    [{ only: 'idle' }, [idle]],
    [{ only: 'gold' }, gold],
    [{ status: 'open' }, [skipped, flagged, idle]],
    [{ annotator: annotator.userId }, [skipped, flagged, idle]],
    [{ kind: 'CT', status: 'finished', id: 'case' }, [finished]],
    [{ id: '%' }, [finished]],
  ];
  for (const [filter, ids] of cases) expect(await findDocuments(lead, filter), JSON.stringify(filter)).toEqual(ids);
  expect((await listDocuments(lead, { only: 'skipped' })).rows[0]!.work).toMatchObject([{ skipReason: '文字化け' }]);
  expect((await inspectDocument(lead, flagged!)).flags).toMatchObject([{ place: { start: 0, end: 2 } }]);
  expect(await act(lead, { name: 'unflag' }, {})).toEqual({ changed: 1, unchanged: 4 });
  expect(await act(lead, { name: 'take-back', idleDays: 3, handOver: true }, {})).toEqual({ changed: 1, unchanged: 4 });
});

test.each([true, false])('work that is taken back is kept (handed over: %s)', async (handOver) => {
  const lead = await makeProject();
  const ids = await addDocuments(lead, [PLAIN]);
  const [gone, next] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  const left = (await claimNext(gone))!;
  await tagAs(gone, left, TAGGED);
  await act(lead, { name: 'take-back', handOver }, ids);

  expect(await claimNext(gone)).toBeUndefined();
  await expect(readAnnotation(gone, left)).rejects.toMatchObject({ status: 404 });
  const { spans } = await readAnnotation(lead, left);
  expect(spans).toHaveLength(2);
  expect((await readAnnotation(next, (await claimNext(next))!)).spans).toEqual(handOver ? spans : []);

  await act(lead, { name: 'assign', userId: gone.userId }, ids);
  expect(await readAnnotation(gone, (await claimNext(gone))!)).toMatchObject({ id: left, spans });
});

test('assigned documents come first, take a place, and stay within the project', async () => {
  const lead = await makeProject();
  const [first, second, imported] = await addDocuments(lead, [PLAIN, PLAIN, TAGGED]);
  const stranger = await makeProject();
  const [foreign] = await addDocuments(stranger, [PLAIN]);
  const annotator = await makeMember(lead, 'annotator');
  const action = { name: 'assign', userId: annotator.userId } as const;
  expect(await act(lead, action, [second!, imported!, foreign!])).toEqual({ changed: 1, unchanged: 2 });
  expect(await act(lead, action, [second!])).toEqual({ changed: 0, unchanged: 1 });
  expect((await readAnnotation(lead, (await claimNext(annotator))!)).documentId).toBe(second);
  const own = (await claimNext(lead))!;
  expect((await readAnnotation(lead, own)).documentId).toBe(first);
  expect(await claimNext(lead, [own])).toBeUndefined();
  await expect(act(lead, { ...action, userId: stranger.userId }, [first!])).rejects.toMatchObject({
    code: 'not-a-member',
  });
});

test('settings bring documents up to date, but leave those staffed by hand or imported', async () => {
  const lead = await makeProject();
  const [done, byHand] = await addDocuments(lead, [PLAIN, PLAIN, PLAIN, TAGGED]);
  await annotateNext(lead, TAGGED);
  await act(lead, { name: 'staff', annotators: 0 }, [byHand!]);
  await changeSettings(lead, { doubleShare: 1 });
  expect(await neededOf(lead)).toEqual([2, 0, 2, 0]);
  expect((await finalOf(lead, done!)).status).toBe('open');

  await changeSettings(lead, { doubleShare: 0, requireConcepts: true });
  expect(await findDocuments(lead, { status: 'unlinked' })).toHaveLength(2);
  await changeSettings(lead, { requireConcepts: false });
  expect(await finalOf(lead, done!)).toMatchObject({ status: 'finished', xml: TAGGED });
  await act(lead, { name: 'staff', annotators: null }, [byHand!]);
  expect(await neededOf(lead)).toEqual([1, 1, 1, 0]);
  const { name } = (await makeProject()).project;
  await expect(changeSettings(lead, { name })).rejects.toMatchObject({ code: 'name-taken' });
});

test('a large project is changed by jobs, and saving again resumes a cancelled one', async () => {
  const lead = await makeProject();
  await addDocuments(lead, Array<string>(CHUNK + 1).fill(PLAIN));
  const { jobId } = await changeSettings(lead, { annotatorsPerDocument: 3 });
  await db().job.update({ where: { id: jobId }, data: { status: 'cancelled' } });
  await changeSettings(await systemScope(lead.project.id), {});
  await runJobs('apply-settings');
  expect(new Set(await neededOf(lead))).toEqual(new Set([3]));

  const started = (await act(lead, { name: 'assign', userId: lead.userId }, {})) as { jobId: string };
  await runJobs('change-documents');
  const { result } = await db().job.findUniqueOrThrow({ where: { id: started.jobId } });
  expect(result).toEqual({ changed: CHUNK + 1, unchanged: 0 });
  expect(await listDocuments(lead, {}, 11)).toMatchObject({ total: CHUNK + 1, more: false, rows: [{ claimed: 1 }] });
});

test('a finished document becomes gold, and comes back with its answers whatever the attempts said', async () => {
  const lead = await makeProject({ goldShare: 1, reviewShare: 1 });
  const [id, open] = await addDocuments(lead, [PLAIN, PLAIN]);
  await annotateNext({ ...lead, project: { ...lead.project, reviewShare: 0 } }, TAGGED);
  expect(await act(lead, { name: 'make-gold' }, [id!, open!])).toEqual({ changed: 1, unchanged: 1 });
  expect(await db().span.count({ where: { projectId: lead.project.id, kind: 'final' } })).toBe(0);
  const attempt = await annotateNext(await makeMember(lead, 'annotator'), '<F>右肺に</>結節<C>。</>');
  expect((await readAnnotation(lead, attempt)).documentId).toBe(id);
  await act(lead, { name: 'unmake-gold' }, [id!]);
  expect(await finalOf(lead, id!)).toMatchObject({ status: 'finished', xml: TAGGED });
});

test('the API pages through documents with their final spans, for leads alone', async () => {
  const lead = await makeProject();
  const [first, second] = await addDocuments(lead, ['𠮟責後に<D positive>頭痛</>', PLAIN]);
  const page = async (query: Record<string, string>): Promise<unknown> =>
    (await call(list, { as: lead, query })).json();
  expect(await page({ limit: '1' })).toMatchObject({
    documents: [
      { status: 'finished', spans: [{ start: 4, end: 6, text: '頭痛', attributes: { certainty: 'positive' } }] },
    ],
    next: first,
  });
  expect(await page({ after: `${first}` })).toMatchObject({
    documents: [{ documentId: second, spans: [] }],
    next: null,
  });
  const params = { documentId: first! };
  expect((await call(readOne, { as: lead, params })).status).toBe(200);
  expect((await call(readOne, { as: await makeMember(lead, 'expert'), params })).status).toBe(403);
  expect((await call(readOne, { as: await makeProject(), params })).status).toBe(404);
  const misspelt = { action: { name: 'make-gold' }, documents: { state: 'open' } };
  expect((await call(change, { as: lead, method: 'PATCH', body: misspelt })).status).toBe(400);
});
