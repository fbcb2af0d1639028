import { expect, test } from 'vitest';
import type { LeadScope } from '@/lib/server/access/authorize';
import { decideDispute, type Decision } from '@/lib/server/adjudication/decide-dispute';
import { readDisputes } from '@/lib/server/adjudication/read-disputes';
import { undoBatch } from '@/lib/server/annotations/batches';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { transaction } from '@/lib/server/database/pool';
import { reopenAnnotation } from '@/lib/server/editing/own-work';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';
import { inline } from '@/tests/support/inline';

async function disputed(...sources: string[]) {
  const lead = await makeProject({ annotatorsPerDocument: sources.length });
  const [id] = await addDocuments(lead, [inline(sources[0]!).text.value]);
  const work = [];
  for (const source of sources) {
    const scope = await makeMember(lead, 'annotator');
    work.push({ scope, annotationId: await annotateNext(scope, source) });
  }
  return { lead, id: id!, work };
}

const disputesOf = async (lead: LeadScope) => (await readDisputes(lead)).document?.disputes ?? [];

async function decideFirst(lead: LeadScope, id: number, choice: Decision['choice']) {
  const [dispute] = await disputesOf(lead);
  return decideDispute(lead, id, { ...dispute!, choice });
}

test('a side, "no span here" and an edit settle a document, survive a resubmission, and can be undone', async () => {
  const minority = '<A>右肺</>に<D positive>結節</>なし。<F>軽度</>の<D positive>胸水貯留</>。';
  const majority = '<A>右肺</>に<D negative>結節</>なし。軽度の<D positive>胸水</>貯留。';
  const { lead, id, work } = await disputed(minority, majority, majority);
  const disputes = await disputesOf(lead);
  expect(disputes.map(({ differences }) => differences)).toEqual([['attribute'], ['presence'], ['extent']]);
  expect(disputes[0]!.readings.map(({ userIds }) => userIds.length)).toEqual([2, 1]);

  await decideFirst(lead, id, 0);
  const { batchId } = await decideFirst(lead, id, []);
  await decideFirst(lead, id, [{ start: 11, end: 13, tag: 'D', attributes: { certainty: 'suspicious' } }]);
  const settled = { status: 'finished', xml: '<A>右肺</>に<D negative>結節</>なし。軽度の<D suspicious>胸水</>貯留。' };
  expect(await finalOf(lead, id)).toMatchObject(settled);

  const { scope, annotationId } = work[0]!;
  await reopenAnnotation(scope, annotationId);
  await tagAs(scope, annotationId, minority.replace('<F>', '<C>'));
  await submitAnnotation(scope, annotationId);
  expect(await finalOf(lead, id)).toMatchObject(settled);

  await transaction((client) => undoBatch(client, lead, batchId));
  expect(await disputesOf(lead)).toMatchObject([{ start: 8, end: 10 }]);
});

test('a decision on what has changed since, or has been decided, is refused', async () => {
  const { lead, id, work } = await disputed('<A>胸膜</>', '<F>胸膜</>');
  const [seen] = await disputesOf(lead);
  await tagAs(lead, work[1]!.annotationId, '<C>胸膜</>');
  await expect(decideDispute(lead, id, { ...seen!, choice: 1 })).rejects.toMatchObject({ code: 'clash' });
  const [fresh] = await disputesOf(lead);
  const both = await Promise.allSettled([0, 1].map((choice) => decideDispute(lead, id, { ...fresh!, choice })));
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('an edit obeys the rules, and a refused one decides nothing', async () => {
  const { lead, id } = await disputed('<A>右肺</><F>結節</>', '<A>右肺</>結節');
  const refusal = (start: number, end: number, tag: string) =>
    expect(decideFirst(lead, id, [{ start, end, tag, attributes: {} }])).rejects;
  await refusal(2, 4, 'D').toMatchObject({ code: 'required-attribute' });
  await refusal(1, 4, 'F').toMatchObject({ code: 'no-nesting' });
  await refusal(2, 9, 'F').toMatchObject({ code: 'bad-extent' });
  await expect(decideFirst(lead, id, 5)).rejects.toMatchObject({ status: 404 });
  await expect(
    decideDispute(await makeProject(), id, { ...(await disputesOf(lead))[0]!, choice: 0 }),
  ).rejects.toMatchObject({ status: 404 });
  expect(await finalOf(lead, id)).toMatchObject({ status: 'disputed', xml: '<A>右肺</>結節' });
});

test('what the lead drew in the editor over part of a dispute is offered as a reading', async () => {
  const { lead, id } = await disputed('<A>右肺野</>', '<F>右肺野</>');
  await tagAs(lead, (await finalOf(lead, id)).annotationId!, '右<A>肺野</>');
  expect((await disputesOf(lead))[0]!.readings[2]).toMatchObject({ userIds: [], spans: [{ start: 1 }] });
  await decideFirst(lead, id, 2);
  expect(await finalOf(lead, id)).toMatchObject({ status: 'finished', xml: '右<A>肺野</>' });
});
