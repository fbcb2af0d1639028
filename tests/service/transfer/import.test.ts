import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { termKey } from '@/lib/core/fold';
import { bytesSource } from '@/lib/formats/source';
import { db } from '@/lib/server/database/client';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { importFiles } from '@/lib/server/imports/import-files';
import { readImport } from '@/lib/server/imports/read-imports';
import { claimNext } from '@/lib/server/queue/claim-next';
import { makeMember, makeProject } from '@/tests/support/fixtures';
import { documentNamed, exportInline, importInline, importJsonl, jsonlOf, longJsonl } from '@/tests/support/transfer';

const FEVER = '<A>右肺</>に<D positive>結節</>あり。';
/** Several batches. */
const MANY = longJsonl(900, 2000);
const stored = ({ project }: { project: { id: number } }) => db().document.count({ where: { projectId: project.id } });

test('an import is one audit event, and the same file again changes nothing', async () => {
  const lead = await makeProject();
  const documents = { a: FEVER, b: '<P>PR</>', c: '未着手。' };
  expect(await importInline(lead, documents)).toMatchObject({ added: 3, spans: 3, formats: ['jsonl'], notices: {} });
  expect(await db().auditEvent.count({ where: { projectId: lead.project.id, action: 'documents.import' } })).toBe(1);
  expect(await db().job.count({ where: { projectId: lead.project.id, kind: 'learn' } })).toBe(1);
  const statuses = await Promise.all(['a', 'b', 'c'].map(async (id) => (await documentNamed(lead, id)).status));
  expect(statuses).toEqual(['finished', 'pending', 'open']);
  const again = await importInline(lead, documents);
  expect([again.added, again.unchanged, again.notices]).toEqual([0, 3, {}]);
});

test('an id with other text takes the whole import back, however late it comes', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: FEVER });
  await expect(importJsonl(lead, MANY + jsonlOf({ a: '別の本文' }))).rejects.toThrow(
    /in\.jsonl:901: .*"a" with other text/,
  );
  const twice = bytesSource('twice.jsonl', jsonlOf({ x: '一' }) + MANY + jsonlOf({ x: '二' }));
  await expect(importFiles(lead, [twice], { as: 'final' })).rejects.toThrow(/:902: Two documents/);
  const broken = bytesSource('broken.jsonl', `${MANY}{"text": `);
  await expect(importFiles(lead, [broken], { as: 'final' })).rejects.toThrow(/broken\.jsonl:901/);
  expect(await stored(lead)).toBe(1);
  expect(await db().import.count({ where: { projectId: lead.project.id } })).toBe(1);
});

test('two imports of one file at once store it once', async () => {
  const lead = await makeProject();
  const both = await Promise.all([importJsonl(lead, MANY), importJsonl(lead, MANY)]);
  expect(both.map(({ added }) => added).sort()).toEqual([0, 900]);
});

test('a killed command leaves nothing, and can be run again', async () => {
  const lead = await makeProject();
  await importInline(lead, { last: '最後' });
  const folder = mkdtempSync(join(tmpdir(), 'shoken-import-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'in.jsonl'), MANY + jsonlOf({ last: '最後' }));
  const start = () =>
    spawn(process.execPath, ['bin/shoken.js', 'import', folder, '--project', lead.project.name], {
      env: { ...process.env, DATABASE_URL: process.env.SHOKEN_DATABASE },
      stdio: 'ignore',
    });
  // The lock on the last document holds the command after it has written its first batches.
  await transaction(async (client) => {
    await sql(client, 'SELECT FROM "Document" WHERE "projectId" = $1 FOR UPDATE', [lead.project.id]);
    const command = start();
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await expect.poll(async () => (await sql(pool(), waiting)).length, { timeout: 30_000 }).toBe(1);
    command.kill('SIGKILL');
    await once(command, 'exit');
  });
  expect(await stored(lead)).toBe(1);
  expect(await once(start(), 'exit')).toEqual([0, null]);
  expect(await stored(lead)).toBe(901);
}, 90_000);

test('spans go onto untouched documents, and never over work', async () => {
  const lead = await makeProject();
  const plain = '右肺に結節あり。';
  await importInline(lead, { begun: plain, fresh: plain, done: FEVER });
  await claimNext(await makeMember(lead, 'annotator'));
  const other = '右肺に<D negative>結節</>あり。';
  expect(await importInline(lead, { begun: other, fresh: other, done: other })).toMatchObject({
    annotated: 1,
    leftOut: 2,
    notices: { 'work-begun': 1, 'spans-differ': 1 },
  });
  expect((await exportInline(lead)).documents).toEqual({ fresh: other, done: FEVER });
});

test("two annotators' files merge where they agree, and are disputed where not", async () => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  const [one, two] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  const other = '<A>右肺</>に<D negative>結節</>あり。';
  await importInline(lead, { a: FEVER, b: FEVER }, { as: 'annotator', annotatorId: one.userId });
  expect((await documentNamed(lead, 'a')).status).toBe('open');
  await importInline(lead, { a: FEVER, b: other }, { as: 'annotator', annotatorId: two.userId });
  expect((await documentNamed(lead, 'b')).status).toBe('disputed');
  expect((await exportInline(lead)).documents).toEqual({ a: FEVER });
  expect((await exportInline(lead, { annotatorId: two.userId })).documents).toEqual({ a: FEVER, b: other });
  const outsider = { as: 'annotator', annotatorId: (await makeProject()).userId } as const;
  await expect(importInline(lead, { c: FEVER }, outsider)).rejects.toMatchObject({ code: 'not-a-member' });
});

test('gold stays out of the corpus, suggestions are no spans, and empty documents can be done', async () => {
  const lead = await makeProject();
  await importInline(lead, { gold: FEVER }, { as: 'gold' });
  await importInline(lead, { open: '右肺に結節あり。' });
  await importInline(lead, { empty: '所見なし。' }, { finishEmpty: true });
  expect(await importInline(lead, { open: FEVER, gold: FEVER, absent: FEVER }, { as: 'suggestions' })).toMatchObject({
    annotated: 1,
    notices: { 'has-answers': 1, 'no-such-document': 1 },
  });
  const sets = await db().suggestionSet.findMany({ where: { projectId: lead.project.id } });
  expect(sets).toMatchObject([
    { documentId: (await documentNamed(lead, 'open')).id, marks: [{ tag: 'A' }, { tag: 'D' }] },
  ]);
  expect(await exportInline(lead)).toMatchObject({
    documents: { empty: '所見なし。' },
    leftOut: { gold: 1, unfinished: 1 },
  });
});

test('every repair is listed, and goes with its document', async () => {
  const lead = await makeProject();
  const spans = [
    { start: 0, end: 2, tag: 'A' },
    { start: 0, end: 1, tag: 'F' },
    { start: 2, end: 3, tag: 'Symptom' },
  ];
  const file = bytesSource('in.jsonl', JSON.stringify({ id: 'a', text: '右肺痛', spans }));
  const { id } = await importFiles(lead, [file], { as: 'final' });
  const listed = async () => (await readImport(lead, id, { page: 1, limit: 100 })).list;
  expect(await listed()).toMatchObject([
    { code: 'unknown-tag', kind: 'left-out', id: 'a', place: 'in.jsonl:1:1' },
    { code: 'no-nesting', kind: 'repaired', id: 'a' },
  ]);
  await expect(readImport(await makeProject(), id, { page: 1, limit: 1 })).rejects.toMatchObject({ status: 404 });
  await db().document.deleteMany({ where: { projectId: lead.project.id } });
  expect(await listed()).toEqual([]);
});

test('of two copies of one document, the first is kept and the second reported', async () => {
  const lead = await makeProject();
  const summary = await importJsonl(lead, jsonlOf({ a: FEVER }) + jsonlOf({ a: '右肺に結節あり。' }));
  expect(summary).toMatchObject({ added: 1, leftOut: 1, notices: { 'second-copy': 1 } });
  expect((await exportInline(lead)).documents).toEqual({ a: FEVER });
});

test('words with the signs that COPY reads are stored as they are', async () => {
  const lead = await makeProject();
  const words = ['a,"b"', 'c\n\\.\nd', '\\N', ' '];
  await importInline(lead, { a: words.map((word) => `<F>${word}</>`).join('。') });
  const spans = await db().span.findMany({ where: { projectId: lead.project.id }, orderBy: { start: 'asc' } });
  expect(spans.map(({ text, term }) => [text, term])).toEqual(words.map((word) => [word, termKey(word)]));
});
