import { createHash } from 'node:crypto';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { DELETE as remove, GET as describe } from '@/app/api/banks/[bankId]/route';
import { POST as search } from '@/app/api/banks/[bankId]/search/route';
import { POST as fetchJppb } from '@/app/api/banks/jppb/route';
import { GET as list, POST as add } from '@/app/api/banks/route';
import { POST as preview } from '@/app/api/banks/uploads/[uploadId]/preview/route';
import { POST as upload } from '@/app/api/banks/uploads/route';
import { PUT as choose } from '@/app/api/projects/[projectId]/banks/[bankId]/route';
import { makeStep } from '@/lib/core/steps';
import { bytesSource } from '@/lib/formats/source';
import { writeXlsx } from '@/lib/formats/spreadsheet';
import type { Actor } from '@/lib/server/access/actor';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { addJppb, JPPB_FILES, recognizeJppb } from '@/lib/server/banks/jppb';
import { loadBank, projectBankVersions } from '@/lib/server/banks/load-bank';
import { chooseBank } from '@/lib/server/banks/project-banks';
import { saveBank } from '@/lib/server/banks/save-bank';
import type { BankMatches } from '@/lib/server/banks/search-bank';
import type { AddedBank, UploadPreview } from '@/lib/server/banks/upload-bank';
import { db } from '@/lib/server/database/client';
import { readJob, type JobView } from '@/lib/server/jobs/jobs';
import { call, runJobs } from '@/tests/support/calls';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, makeUser } from '@/tests/support/fixtures';
import { loopback } from '@/tests/support/loopback';

let admin: Actor;
beforeAll(async () => void (admin = await makeUser('admin', true)));
afterEach(() => vi.unstubAllEnvs());

const json = async <T>(response: Promise<Response>) => (await (await response).json()) as T;
const named = (name: string) => ({ name, source: '', licence: '' });
const pair = (phrase: string, term: string) => ({ phrase, labels: [{ term, score: 1 }] });
const rowsOf = async (id: number) =>
  (await loadBank((await db().bank.findUniqueOrThrow({ where: { id } })).version))!.rows;

async function finished(response: Promise<Response>) {
  const started = await json<{ jobId: string; uploadId: string }>(response);
  await runJobs('sample-bank', 'add-bank', 'add-jppb');
  return { ...started, ...((await readJob(admin, started.jobId)) as JobView<AddedBank>) };
}
const send = (name: string, content: string | Buffer) =>
  finished(call(upload, { as: admin, query: { name }, body: new Blob([Uint8Array.from(Buffer.from(content))]) }));
const save = (body: object) => finished(call(add, { as: admin, body }));

test('an upload is previewed, remapped and saved with its credit', async () => {
  const { uploadId } = await send('words.csv', 'a,b,c\nぜーぜー,メモ,喘鳴\n,メモ,咳\n');
  const look = (body: object) => json<UploadPreview>(call(preview, { as: admin, params: { uploadId }, body }));
  expect((await look({})).details).toEqual({ name: 'words', source: 'words.csv', licence: '' });
  const mapping = { header: true, phrase: 0, term: 2 };
  expect((await look({ mapping })).rows).toEqual([pair('ぜーぜー', '喘鳴')]);

  expect((await save({ uploadId, name: 'words', mapping: { ...mapping, term: 7 } })).error?.code).toBe('bank-columns');
  const { result } = await save({ uploadId, name: 'words', licence: 'CC0', mapping });
  expect(result?.skipped).toBe(1);
  expect(await json(call(describe, { as: admin, params: { bankId: result!.bankId } }))).toMatchObject({
    licence: 'CC0',
    rows: 1,
    statistics: { terms: 1 },
  });
  expect(await db().upload.count({ where: { id: uploadId } })).toBe(0);
});

test('a workbook in the layout of JMED-DICT loads as it is', async () => {
  const { uploadId } = await send(
    'd.xlsx',
    await writeXlsx([
      ['ID', '出現形', '正規形', 'TO:ICD-10'],
      [1, 'ねつ', '発熱', 'R509'],
    ]),
  );
  const { result } = await save({ uploadId, name: 'workbook' });
  expect(await rowsOf(result!.bankId)).toEqual([
    { phrase: 'ねつ', labels: [{ term: '発熱', icd10: 'R50.9', score: 1 }] },
  ]);
});

test('a bank of several parts and chunks comes back whole, and is searched to its end', async () => {
  const rows = Array.from({ length: 9000 }, (_, at) => pair(`${'あ'.repeat(50)}${at}番`, at % 4400 ? `病${at}` : '咳'));
  const { uploadId } = await send(
    'big.tsv',
    `phrase\tterm\n${rows.map((row) => `${row.phrase}\t${row.labels[0]!.term}\n`).join('')}`,
  );
  const { bankId } = (await save({ uploadId, name: 'big' })).result!;
  expect(await rowsOf(bankId)).toEqual(rows);
  const find = (body: object) => json<BankMatches>(call(search, { as: admin, params: { bankId }, body }));
  expect(await find({ text: 'ｱ８９９９' })).toEqual({ rows: [rows[8999]], more: false });
  expect((await find({ text: '咳', variants: true })).rows).toEqual([rows[0], rows[4400], rows[8800]]);
  expect((await find({ text: '病1', variants: true })).rows).toEqual([rows[1]]);
  expect(await find({ text: '番' })).toMatchObject({ rows: { length: 200 }, more: true });
  expect((await find({ text: '%' })).rows).toEqual([]);
});

test('an empty file and a taken name are refused', async () => {
  expect((await send('empty.csv', '')).error?.code).toBe('empty-bank');
  await saveBank(admin, named('taken'), [pair('a', 'b')]);
  const { uploadId } = await send('x.csv', 'phrase,term\na,b');
  for (const name of ['taken', 'Starter (model-written)'])
    expect((await call(add, { as: admin, body: { uploadId, name } })).status).toBe(409);
});

test('a replacement reaches its projects under a new version, and no confirmed concept changes', async () => {
  const lead = await makeProject();
  const bankId = await saveBank(admin, named('ours'), [pair('ねつ', '発熱')]);
  expect(await projectBankVersions(lead.project.id)).toEqual([]);
  await call(choose, { as: lead, method: 'PUT', params: { bankId }, body: { used: true } });
  const [before] = await projectBankVersions(lead.project.id);

  const [documentId] = (await addDocuments(lead, ['ねつあり'])) as [number];
  await annotateNext(await makeMember(lead, 'annotator'), '<D positive>ねつ</>あり');
  const { annotationId, spans } = await finalOf(lead, documentId);
  const concepts = [{ term: '発熱', icd10: 'R50.9', bank: 'ours' }];
  await saveSteps(lead, annotationId!, [makeStep(spans, [{ ...spans[0]!, concepts }])]);

  const stop = () => Promise.reject(new Error('stopped'));
  await expect(
    saveBank(admin, { ...named('ours'), replaces: bankId }, [pair('x', 'y')], { progress: stop }),
  ).rejects.toThrow('stopped');
  expect((await loadBank(before!))?.rows).toEqual([pair('ねつ', '発熱')]);

  await saveBank(admin, { ...named('ours'), replaces: bankId }, [pair('ねつ', '高熱')]);
  const [after] = await projectBankVersions(lead.project.id);
  expect(await loadBank(before!)).toBeUndefined();
  expect(await loadBank(after!)).toEqual({ name: 'ours', rows: [pair('ねつ', '高熱')] });

  await call(remove, { as: admin, method: 'DELETE', params: { bankId } });
  expect(await projectBankVersions(lead.project.id)).toEqual([]);
  expect((await finalOf(lead, documentId)).spans[0]!.concepts).toMatchObject(concepts);
});

test("an annotator sees only their projects' banks, and a lead adds none", async () => {
  const lead = await makeProject();
  const annotator = await makeMember(lead, 'annotator');
  const params = { bankId: await saveBank(admin, named('private'), [pair('a', 'b')]) };
  const statuses = async () => [
    (await call(describe, { as: annotator, params })).status,
    (await call(search, { as: annotator, params, body: { text: '' } })).status,
  ];
  expect(await json(call(list, { as: annotator }))).toMatchObject({ banks: [{ id: 'starter' }] });
  expect(await statuses()).toEqual([404, 404]);
  await chooseBank(lead, params.bankId, true);
  expect(await statuses()).toEqual([200, 200]);
  expect((await call(choose, { as: annotator, method: 'PUT', params, body: { used: false } })).status).toBe(403);
  expect((await call(remove, { as: lead, method: 'DELETE', params })).status).toBe(403);
  expect((await call(upload, { as: lead, query: { name: 'x' }, body: new Blob(['x']) })).status).toBe(403);
});

const HARD = 'expression,canonical,icd10,persona\nあつい,発熱,R509,child\nさむい,悪寒,R688,elderly\n';
const blobId = (text: string) =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');

async function mirror(soft: string) {
  vi.stubEnv(
    'SHOKEN_JPPB_URL',
    await loopback(({ url }, response) => response.end(url === '/JPPB_SoftLabel.csv' ? soft : HARD)),
  );
  return { soft: { ...JPPB_FILES.soft, digest: blobId(soft) }, hard: { ...JPPB_FILES.hard, digest: blobId(HARD) } };
}

test('JPPB is refused unless it is the published files', async () => {
  await mirror(HARD);
  expect((await finished(call(fetchJppb, { as: admin, body: {} }))).error?.code).toBe('wrong-download');
  expect(await db().bank.count({ where: { jppb: true } })).toBe(0);
  expect(await recognizeJppb(bytesSource('JPPB_HardLabel.csv', HARD))).toBeUndefined();
});

test.each([
  ['a column for each term', 'id,expression,発熱,悪寒\n0,あつい,0.3,0.7\n1,さむい,0.0,1.0\n'],
  ['a row for each pair', 'expression,canonical,score\nあつい,発熱,0.3\nあつい,悪寒,0.7\nさむい,悪寒,1.0\n'],
  ['a dictionary in a cell', `expression,soft\nあつい,"{'発熱': 0.3, '悪寒': 0.7}"\nさむい,"{'悪寒': 1.0}"\n`],
])('JPPB with %s joins its soft and hard labels', async (_, soft) => {
  const files = await mirror(soft);
  const [first] = await rowsOf(await addJppb(admin, undefined, files));
  expect(first).toEqual({
    phrase: 'あつい',
    persona: 'child',
    labels: [
      { term: '悪寒', icd10: 'R68.8', score: 0.7 },
      { term: '発熱', icd10: 'R50.9', score: 0.3 },
    ],
    writtenFor: { term: '発熱', icd10: 'R50.9', score: 1 },
  });
  expect(await db().bank.findMany({ where: { jppb: true } })).toMatchObject([
    { name: 'JPPB', licence: 'CC BY', rows: 2 },
  ]);
  expect(await recognizeJppb(bytesSource('renamed.csv', soft), files)).toMatchObject({ name: 'JPPB' });
});
