import { expect, test } from 'vitest';
import { makeStep } from '@/lib/core/steps';
import { applyBatch, undoBatch } from '@/lib/server/annotations/batches';
import { transaction } from '@/lib/server/database/pool';
import { createDemo } from '@/lib/server/projects/create-demo';
import { db } from '@/lib/server/database/client';
import {
  addDocuments,
  annotateNext,
  finalOf,
  makeMember,
  makeProject,
  makeUser,
  tagAs,
} from '@/tests/support/fixtures';

test('a final annotation is merged when all have submitted, and decisions outlast later changes', async () => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  const [documentId] = (await addDocuments(lead, ['右肺に結節'])) as [number];
  const first = await annotateNext(await makeMember(lead, 'annotator'), '<A>右肺</>に<D positive>結節</>');
  expect(await finalOf(lead, documentId)).toMatchObject({ status: 'open', xml: undefined });
  await annotateNext(await makeMember(lead, 'annotator'), '<A>右肺</>に結節');
  const { annotationId, ...disputed } = await finalOf(lead, documentId);
  expect(disputed).toMatchObject({ status: 'disputed', xml: '<A>右肺</>に結節' });

  const noSpan = { annotationId: annotationId!, plan: () => makeStep([], []), decides: { start: 3, end: 5 } };
  const { batchId } = await transaction((client) => applyBatch(client, lead, 'adjudication', [noSpan]));
  await tagAs(lead, first, '<A>右肺</>に<D negative>結節</>');
  expect(await finalOf(lead, documentId)).toMatchObject({ status: 'finished', xml: '<A>右肺</>に結節' });

  await transaction((client) => undoBatch(client, lead, batchId));
  expect((await finalOf(lead, documentId)).status).toBe('disputed');
  await expect(transaction((client) => undoBatch(client, lead, batchId))).rejects.toMatchObject({
    code: 'already-undone',
  });
});

test('a tagged document is stored with the status that its spans give it', async () => {
  const lead = await makeProject({ requireConcepts: true });
  const ids = await addDocuments(lead, [
    '肺\t\\N\n',
    '<P>肺</>',
    '<D>癌</>',
    '<D positive>癌</>',
    '<A>肺</><D>cT1N0M0</>',
  ]);
  const finals = await Promise.all(ids.map((id) => finalOf(lead, id)));
  expect(finals.map(({ status }) => status)).toEqual(['open', 'pending', 'incomplete', 'unlinked', 'finished']);
  expect((await db().document.findUnique({ where: { id: ids[0] } }))?.text).toBe('肺\t\\N\n');
});

test('spans go with their document', async () => {
  const lead = await makeProject();
  const [documentId] = await addDocuments(lead, ['<A>肺</>']);
  await db().document.delete({ where: { id: documentId } });
  expect(await db().span.count({ where: { documentId } })).toBe(0);
});

test('the demo holds finished, Pending and open documents, and can be made twice', async () => {
  const admin = await makeUser('admin', true);
  await createDemo(admin, 'Demo');
  const { project } = await createDemo(admin, 'Demo');
  const statuses = await db().document.groupBy({
    by: ['status'],
    where: { projectId: project.id },
    orderBy: { status: 'asc' },
  });
  expect(project.name).toBe('Demo 2');
  expect(statuses.map(({ status }) => status)).toEqual(['open', 'pending', 'finished']);
});
