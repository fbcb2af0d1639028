import { expect, test } from 'vitest';
import { GET as bank } from '@/app/api/projects/[projectId]/concepts/bank/route';
import { POST as candidates } from '@/app/api/projects/[projectId]/concepts/candidates/route';
import { POST as link } from '@/app/api/projects/[projectId]/concepts/link/route';
import { POST as lookup } from '@/app/api/projects/[projectId]/concepts/lookup/route';
import { POST as search } from '@/app/api/projects/[projectId]/concepts/search/route';
import { POST as terms } from '@/app/api/projects/[projectId]/concepts/terms/route';
import { makeStep } from '@/lib/core/steps';
import { bytesSource } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import type { Query } from '@/lib/normalize/candidate';
import { readBank } from '@/lib/normalize/read-bank';
import type { ExpertScope, Scope } from '@/lib/server/access/authorize';
import { undoBatch } from '@/lib/server/annotations/batches';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { chooseBank } from '@/lib/server/banks/project-banks';
import { removeBank, saveBank } from '@/lib/server/banks/save-bank';
import { candidatesFor, rankerCalibrated } from '@/lib/server/concepts/candidates';
import { linkSpans } from '@/lib/server/concepts/link-spans';
import { listOccurrences, listUnlinked, MOST_OCCURRENCES } from '@/lib/server/concepts/unlinked';
import { db } from '@/lib/server/database/client';
import { transaction } from '@/lib/server/database/pool';
import { claimNext } from '@/lib/server/queue/claim-next';
import { call } from '../../support/calls';
import { addDocuments, finalOf, makeMember, makeProject, tagAs } from '../../support/fixtures';

const first = async (scope: Scope, query: Query) => (await candidatesFor(scope, [query]))[0]![0];
const counts = async (scope: ExpertScope, filter?: string) =>
  (await listUnlinked(scope, filter)).groups.map(({ text, count }) => `${text} ${count}`);

async function linkAll(scope: ExpertScope, key: string, names: string[], site?: string) {
  const spans = (await listOccurrences(scope, key)).occurrences.filter((found) => !site || found.site === site);
  return linkSpans(scope, { key, spans, concepts: names.map((term) => ({ term, icd10: 'R59.9' })) });
}

const SWELLINGS = [
  '𠮷<A>縦隔</>に<D positive>腫大</>あり。<D>cT2aN1M0</>',
  `${'前の文。'.repeat(30)}<A>縦隔</>の<D negative>腫大</>なし。<D positive>発熱</>`,
  '<A>右副腎</>に<D positive>腫大</>。',
];

test('an annotator gets candidates, search and dictionary matches; an outsider and a bad request get none', async () => {
  const as = await makeMember(await makeProject(), 'annotator');
  const answer = async (route: typeof search, body: object) =>
    (await call(route, { as, body })).json() as Promise<unknown>;
  await rankerCalibrated(as);
  expect(await answer(candidates, { queries: [{ text: '熱発' }, { text: '' }], top: 1 })).toMatchObject({
    candidates: [[{ term: '発熱', icd10: 'R50.9', phrase: '熱発' }], []],
  });
  expect(await answer(search, { text: '発熱' })).toHaveProperty('candidates.0.term', '発熱');
  expect(await answer(terms, { text: '𠮷は発熱' })).toMatchObject({ matches: [{ start: 2, end: 4 }] });
  expect(await answer(lookup, { text: '間質性肺炎', extent: { start: 3, end: 5 } })).toHaveProperty('around.start', 0);
  expect(await answer(candidates, { queries: [{ text: '熱'.repeat(1001) }] })).toHaveProperty(
    'error.code',
    'invalid-request',
  );
  const outsider = { as: await makeProject(), params: { projectId: as.project.id } };
  expect((await call(candidates, { ...outsider, body: { queries: [] } })).status).toBe(404);
  expect((await call(link, { as, body: {} })).status).toBe(403);
});

test('groups are the most frequent first, with sites and sentences, and without TNM', async () => {
  const lead = await makeProject();
  await addDocuments(lead, SWELLINGS);
  expect(await counts(lead)).toEqual(['腫大 3', '発熱 1']);
  expect(await counts(lead, '熱')).toEqual(['発熱 1']);
  expect((await listOccurrences(lead, '腫大')).occurrences).toMatchObject([
    { site: '縦隔', context: { before: '𠮷縦隔に', text: '腫大', after: 'あり。' } },
    { site: '縦隔', context: { before: '縦隔の' }, attributes: { certainty: 'negative' } },
    { site: '右副腎' },
  ]);
});

test('one decision links the ticked spans, finishes their documents, is learnt, and can be undone', async () => {
  const lead = await makeProject({ requireConcepts: true });
  const expert = await makeMember(lead, 'expert');
  const [document] = await addDocuments(lead, SWELLINGS);
  const { batchId, applied } = await linkAll(expert, '腫大', ['リンパ節の腫れ'], '縦隔');
  expect(applied).toBe(2);
  expect(await counts(lead)).toEqual(['発熱 1', '腫大 1']);
  const linked = await finalOf(lead, document!);
  expect(linked.status).toBe('finished');
  expect(linked.spans[1]!.concepts).toEqual([{ term: 'リンパ節の腫れ', icd10: 'R59.9', by: expert.userId }]);

  const annotator = await makeMember(lead, 'annotator');
  expect(await first(annotator, { text: '腫大', site: '縦隔' })).toMatchObject({
    term: 'リンパ節の腫れ',
    confirmed: true,
  });
  expect((await first(annotator, { text: '腫大', site: '左副腎' }))?.term).toMatch(/副腎/);
  expect(await first(await makeProject(), { text: '腫大', site: '縦隔' })).not.toHaveProperty('confirmed');

  await transaction((client) => undoBatch(client, expert, batchId));
  expect(await counts(lead)).toEqual(['腫大 3', '発熱 1']);
  expect((await finalOf(lead, document!)).status).toBe('unlinked');
  expect(await first(annotator, { text: '腫大', site: '縦隔' })).not.toHaveProperty('confirmed');
});

test('"none fits" is a decision, and a later decision does not overwrite it', async () => {
  const lead = await makeProject();
  await addDocuments(lead, SWELLINGS);
  const spans = (await listOccurrences(lead, '発熱')).occurrences;
  const concepts = [{ term: '発熱' }];
  expect(await linkSpans(lead, { key: '腫大', spans, concepts })).toMatchObject({ applied: 0 });
  await linkAll(lead, '発熱', []);
  expect(await counts(lead)).toEqual(['腫大 3']);
  expect(await linkSpans(lead, { key: '発熱', spans, concepts })).toMatchObject({
    applied: 0,
    refused: [{ code: 'clash' }],
  });
});

test('a long group is read in pages, with no gap or repeat', async () => {
  const lead = await makeProject();
  await addDocuments(lead, ['<D positive>咳</>。'.repeat(MOST_OCCURRENCES + 3)]);
  const { occurrences, next } = await listOccurrences(lead, '咳');
  const rest = await listOccurrences(lead, '咳', next);
  expect(new Set([...occurrences, ...rest.occurrences].map(({ spanId }) => spanId)).size).toBe(MOST_OCCURRENCES + 3);
  expect([rest.occurrences.length, rest.next]).toEqual([3, undefined]);
});

test('a draft teaches its owner alone, and gold answers teach nobody', async () => {
  const lead = await makeProject();
  const [owner, other] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  await addDocuments(lead, ['熱発あり']);
  const id = (await claimNext(owner))!;
  await tagAs(owner, id, '<D positive>熱発</>あり');
  const [span] = (await readAnnotation(owner, id)).spans;
  await saveSteps(owner, id, [makeStep([span!], [{ ...span!, concepts: [{ term: '高熱' }] }])]);
  const [gold] = await addDocuments(lead, ['<D positive>熱発</>'], { purpose: 'gold' });
  await db().span.updateMany({ where: { documentId: gold }, data: { concepts: [{ term: '正解' }] } });
  expect((await first(owner, { text: '熱発' }))?.term).toBe('高熱');
  expect((await first(other, { text: '熱発' }))?.term).toBe('発熱');
});

test('flagged documents are hidden from experts, and stay out of the exported bank', async () => {
  const lead = await makeProject();
  const expert = await makeMember(lead, 'expert');
  const [, flagged] = await addDocuments(lead, SWELLINGS);
  await db().document.update({ where: { id: flagged }, data: { flagged: true } });
  expect(await counts(expert)).toEqual(['腫大 2']);
  expect((await listOccurrences(expert, '発熱')).occurrences).toEqual([]);
  expect(await linkAll(lead, '発熱', ['発熱'])).toMatchObject({ applied: 1 });
  expect(await (await call(bank, { as: lead })).text()).not.toContain('発熱');
});

test('decisions export as a bank that another project can use, and stop using', async () => {
  const lead = await makeProject();
  await addDocuments(lead, [...SWELLINGS, '<A>縦隔</>の<D positive>腫大</>']);
  await linkAll(lead, '腫大', ['腫れ甲'], '縦隔');
  await linkAll(lead, '腫大', ['腫れ乙']);
  const file = new Uint8Array(await (await call(bank, { as: lead })).arrayBuffer());
  const { rows } = await readBank(tableCells(bytesSource('own.csv', file)), 'own.csv');
  const labels = [
    { term: '腫れ甲', icd10: 'R59.9', score: 0.75 },
    { term: '腫れ乙', icd10: 'R59.9', score: 0.25 },
  ];
  expect(rows).toEqual([{ phrase: '腫大', labels }]);

  const other = await makeProject();
  const bankId = await saveBank(lead, { name: 'own', source: '', licence: '' }, rows);
  await chooseBank(other, bankId, true);
  expect(await first(other, { text: '腫大' })).toMatchObject({ term: '腫れ甲', bank: 'own' });
  await removeBank(lead, bankId);
  expect((await first(other, { text: '腫大' }))?.bank).not.toBe('own');
});
