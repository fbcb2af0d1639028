import { expect, test } from 'vitest';
import { POST } from '@/app/api/projects/[projectId]/search/route';
import { FoldedText } from '@/lib/core/fold';
import { newId } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import type { LeadScope } from '@/lib/server/access/authorize';
import { undoBatch } from '@/lib/server/annotations/batches';
import { db } from '@/lib/server/database/client';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { maskDocument } from '@/lib/server/privacy/mask';
import { applyBulk, listBulkEdits, previewBulk } from '@/lib/server/search/bulk-edit';
import { querySchema, type BulkAction, type Cursor, type SearchQuery } from '@/lib/server/search/schemas';
import { searchCorpus, type Hit } from '@/lib/server/search/search-corpus';
import { seededRandom } from '@/lib/tagger/hash';
import { call } from '@/tests/support/calls';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';

async function find(lead: LeadScope, query: Partial<SearchQuery>, limit?: number): Promise<Hit[]> {
  const all: Hit[] = [];
  let from: Cursor | undefined;
  do {
    const { hits, next } = await searchCorpus(lead, querySchema.parse(query), { from, limit });
    all.push(...hits);
    from = next;
  } while (from);
  return all;
}

const words = async (lead: LeadScope, query: Partial<SearchQuery>) =>
  (await find(lead, query)).map(({ excerpt }) => new Text(excerpt.text).of(excerpt.focus));

const CORPUS = [
  '𠮷に<D positive>肺炎</>と<D suspicious>間質性肺炎</>。肺炎はない。',
  '<F>肺炎</>と<D negative>すりガラス影</>。<T-test executed>ＣＴ</>で100%。',
  '肺炎、ｽﾘｶﾞﾗｽ影、ct。',
];

test('finds text however it is spelled, and by where it stands', async () => {
  const lead = await makeProject();
  await addDocuments(lead, CORPUS);
  await addDocuments(lead, CORPUS, { purpose: 'gold' });
  await addDocuments(await makeProject(), CORPUS);
  expect(await words(lead, { text: '肺炎' })).toHaveLength(5);
  expect(await words(lead, { text: '炎' })).toHaveLength(5);
  expect(await words(lead, { text: 'すりがらす' })).toEqual(['すりガラス', 'ｽﾘｶﾞﾗｽ']);
  expect(await words(lead, { text: 'Ct' })).toEqual(['ＣＴ', 'ct']);
  expect(await words(lead, { text: '%' })).toEqual(['%']);
  expect(await words(lead, { text: '肺炎', place: 'inside' })).toEqual(['肺炎', '間質性肺炎', '肺炎']);
  expect(await words(lead, { text: '肺炎', place: 'whole' })).toEqual(['肺炎', '肺炎']);
  expect((await find(lead, { text: '肺炎', place: 'untagged' })).map(({ start }) => start)).toEqual([11, 0]);
  expect(await words(lead, { text: '肺炎', tag: 'D' })).toEqual(['肺炎', '間質性肺炎']);
  expect(await words(lead, { value: 'negative' })).toEqual(['すりガラス影']);
  expect(await words(lead, { tag: 'F', value: 'negative' })).toEqual([]);
});

test('agrees with a plain scan on random texts, page by page', async () => {
  const random = seededRandom(3);
  const letters = [...'肺炎がガｶＡab 𠮷。'];
  const write = (length: number) =>
    Array.from({ length }, () => letters[Math.floor(random() * letters.length)]).join('');
  const texts = Array.from({ length: 150 }, (_, index) => write(index ? 30 : 3000));
  const lead = await makeProject();
  const ids = await addDocuments(lead, texts.slice(0, 100));
  // Other projects' imports leave gaps between ids.
  await sql(pool(), `SELECT setval('"Document_id_seq"', 90000)`);
  ids.push(...(await addDocuments(lead, texts.slice(100))));
  for (const text of [2, 2, 3, 3, 4, 4]
    .map(write)
    .map((some) => some.trim())
    .concat('abab')) {
    const expected = texts.flatMap((within, index) =>
      new FoldedText(within).find(text).map(({ start }) => [ids[index], start]),
    );
    expect((await find(lead, { text }, 17)).map(({ documentId, start }) => [documentId, start])).toEqual(expected);
  }
});

test("searches one annotator's own spans", async () => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  await addDocuments(lead, ['右肺に結節']);
  const [first, second] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  await annotateNext(first, '<A>右肺</>に結節');
  await annotateNext(second, '右肺に<D positive>結節</>');
  expect(await words(lead, { annotator: first.userId })).toEqual(['右肺']);
  expect(await words(lead, { annotator: second.userId, text: '右肺', place: 'untagged' })).toEqual(['右肺']);
  expect(await words(lead, { annotator: lead.userId, text: '右肺' })).toEqual([]);
});

test('refuses bad queries and other roles, and logs no query', async () => {
  const lead = await makeProject();
  const [documentId] = await addDocuments(lead, ['山田さんに肺炎']);
  const status = async (as: { userId: string }, query: object) => (await call(POST, { as, body: { query } })).status;
  expect(await status(await makeMember(lead, 'expert'), { text: '山田' })).toBe(403);
  for (const query of [{}, { text: ' ' }, { tag: 'Z' }, { place: 'untagged', tag: 'D' }]) {
    expect(await status(lead, query)).toBe(422);
  }
  expect(await status(lead, { text: '山田' })).toBe(200);
  const events = await db().auditEvent.findMany({ where: { projectId: lead.project.id, action: 'search.view' } });
  expect(events.map(({ details }) => details)).toEqual([{ documentIds: [documentId] }]);

  await maskDocument(lead, documentId!, [{ start: 0, end: 2 }], false);
  expect([await words(lead, { text: '山田' }), await words(lead, { text: '■さん' })]).toEqual([[], ['■さん']]);
});

test('a bulk retag is previewed, cuts no span, and is undone', async () => {
  const lead = await makeProject();
  const ids = await addDocuments(lead, CORPUS);
  const state = async () => Promise.all(ids.slice(0, 2).map(async (id) => (await finalOf(lead, id)).xml));
  const bulk = { action: { name: 'tag', tag: 'D' } as const, targets: await find(lead, { text: '肺炎' }) };
  const outcomes = await previewBulk(lead, bulk);
  expect(outcomes.map(({ refused }) => refused?.code)).toEqual([
    'unchanged',
    'cuts-span',
    undefined,
    undefined,
    'no-annotation',
  ]);
  expect(await state()).toEqual(CORPUS.slice(0, 2));

  const { batchId, applied, refused } = await applyBulk(lead, newId(), bulk);
  expect([applied, refused.map(({ index }) => index)]).toEqual([2, [0, 1, 4]]);
  expect(await state()).toEqual([
    CORPUS[0]!.replace('。肺炎', '。<D negative>肺炎</>'),
    CORPUS[1]!.replace('<F>', '<D positive>'),
  ]);
  expect(await listBulkEdits(lead)).toMatchObject([{ action: 'tag', spans: 2, batchIds: [batchId] }]);
  await transaction((client) => undoBatch(client, lead, batchId));
  expect(await state()).toEqual(CORPUS.slice(0, 2));
  expect(await listBulkEdits(lead)).toMatchObject([{ batchIds: [] }]);
});

test('links and deletes, but not what has changed or belongs to another project', async () => {
  const lead = await makeProject();
  const [first, second] = (await addDocuments(lead, CORPUS)) as [number, number];
  const apply = async (action: BulkAction, targets: Hit[], by = lead) =>
    (await applyBulk(by, newId(), { action, targets })).refused.map(({ code }) => code);
  const link: BulkAction = { name: 'link', concepts: [{ term: '肺炎', icd10: 'J18.9' }] };
  expect(await apply(link, await find(lead, { text: '肺炎', place: 'whole' }))).toEqual(['no-concept']);
  for (const concept of ['肺炎', 'j189', 'Ｊ18.9']) expect(await words(lead, { concept })).toEqual(['肺炎']);

  const diseases = await find(lead, { tag: 'D' });
  expect(await apply({ name: 'delete' }, diseases, await makeProject())).toEqual(Array(3).fill('not-found'));
  await expect(apply({ name: 'tag', tag: 'F', value: 'positive' }, diseases)).rejects.toMatchObject({ status: 422 });
  const changed = CORPUS[1]!.replace('negative', 'positive');
  await tagAs(lead, (await finalOf(lead, second)).annotationId!, changed);
  expect(await apply({ name: 'delete' }, diseases)).toEqual(['clash']);
  expect([(await finalOf(lead, first)).spans, (await finalOf(lead, second)).xml]).toEqual([[], changed]);
});
