import { expect, test } from 'vitest';
import { POST as skip } from '@/app/api/projects/[projectId]/annotations/[annotationId]/skip/route';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { db } from '@/lib/server/database/client';
import { listOwnWork } from '@/lib/server/editing/list-own-work';
import { openAnnotation, openNext } from '@/lib/server/editing/open-annotation';
import { flagDocument, reopenAnnotation, skipAnnotation } from '@/lib/server/editing/own-work';
import { previewXml } from '@/lib/server/editing/preview-xml';
import { call } from '@/tests/support/calls';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';

async function setUp(texts = ['右肺に影']) {
  const lead = await makeProject();
  const documentIds = await addDocuments(lead, texts);
  return {
    lead,
    documentId: documentIds[0]!,
    one: await makeMember(lead, 'annotator'),
    two: await makeMember(lead, 'annotator'),
  };
}

test('opening is audited, and the next document can be fetched while one is open', async () => {
  const { one, documentId } = await setUp(['一', '二']);
  const first = (await openNext(one))!;
  expect([first.document.text, first.own, first.practice]).toEqual(['一', true, false]);
  expect((await openNext(one, [first.annotationId]))!.document.text).toBe('二');
  expect(await db().auditEvent.count({ where: { documentId, action: 'document.view', userId: one.userId } })).toBe(1);
});

test('nobody else’s work can be opened, previewed, skipped, reopened or flagged', async () => {
  const { lead, one, two } = await setUp();
  const { annotationId } = (await openNext(one))!;
  for (const act of [openAnnotation, previewXml, reopenAnnotation, flagDocument]) {
    await expect(act(two, annotationId)).rejects.toMatchObject({ status: 404 });
  }
  await expect(skipAnnotation(two, annotationId, 'x')).rejects.toMatchObject({ status: 404 });
  await expect(skipAnnotation(lead, annotationId, 'x')).rejects.toMatchObject({ status: 403 });
  expect(await openAnnotation(lead, annotationId)).toMatchObject({ own: false, suggestions: [] });
  expect((await listOwnWork(two, { page: 1 })).annotations).toEqual([]);
});

test('a skip needs a reason, and hands the document to somebody else', async () => {
  const { one, two } = await setUp();
  const { annotationId } = (await openNext(one))!;
  const send = (reason: string) => call(skip, { as: one, params: { annotationId }, body: { reason } });
  expect([(await send('  ')).status, (await send('garbled')).status]).toEqual([400, 200]);
  expect(await openNext(one)).toBeNull();
  const taken = await annotateNext(two, '<A>右肺</>に影');
  await expect(skipAnnotation(two, taken, 'late')).rejects.toMatchObject({ code: 'not-editable' });
});

test('a flag hides the document and its name, keeps the work, and records only offsets', async () => {
  const { lead, one, documentId } = await setUp(['山田さんの右肺']);
  const { annotationId } = (await openNext(one))!;
  await tagAs(one, annotationId, '山田さんの<A>右肺</>');
  await expect(flagDocument(one, annotationId, { start: 0, end: 99 })).rejects.toMatchObject({ code: 'bad-extent' });
  await flagDocument(one, annotationId, { start: 0, end: 2 });
  await expect(openAnnotation(one, annotationId)).rejects.toMatchObject({ status: 404 });
  expect(await openNext(one)).toBeNull();
  expect((await listOwnWork(one, { page: 1 })).annotations).toMatchObject([{ flagged: true, name: null, title: null }]);
  expect((await openAnnotation(lead, annotationId)).spans).toHaveLength(1);
  const { details } = await db().auditEvent.findFirstOrThrow({ where: { documentId, action: 'document.flag' } });
  expect(details).toEqual({ annotationId, start: 0, end: 2 });
});

test('work can be reopened until it is approved, and its document is unfinished meanwhile', async () => {
  const { lead, one, documentId } = await setUp();
  const id = await annotateNext(one, '<A>右肺</>に影');
  await reopenAnnotation(one, id);
  expect((await finalOf(lead, documentId)).status).toBe('open');
  await tagAs(one, id, '<A>右肺</>に<D positive>影</>');
  await submitAnnotation(one, id);
  expect(await finalOf(lead, documentId)).toMatchObject({ status: 'finished', xml: '<A>右肺</>に<D positive>影</>' });
  await db().annotation.update({ where: { id }, data: { status: 'approved' } });
  await expect(reopenAnnotation(one, id)).rejects.toMatchObject({ code: 'reviewed' });
  expect(await listOwnWork(one, { page: 1, status: 'draft' })).toMatchObject({
    annotations: [],
    counts: [{ status: 'approved', count: 1 }],
  });
});

test('the preview is the export’s XML, with text kept as text', async () => {
  const { one } = await setUp(['SpO2<90%']);
  const id = await annotateNext(one, '<T-key>SpO2</><90%');
  expect((await previewXml(one, id)).xml).toContain('<T-key>SpO2</T-key>&lt;90%');
});
