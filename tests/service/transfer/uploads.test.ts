import { expect, test } from 'vitest';
import { POST as importAtOnce } from '@/app/api/projects/[projectId]/imports/route';
import { POST as upload } from '@/app/api/projects/[projectId]/imports/uploads/route';
import { LIMITS } from '@/lib/core/limits';
import type { LeadScope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { readPreview, startPreview } from '@/lib/server/imports/preview-import';
import type { ImportChoices } from '@/lib/server/imports/schemas';
import { startImport } from '@/lib/server/imports/start-import';
import { storeUpload } from '@/lib/server/uploads/uploads';
import { call, runJobs } from '@/tests/support/calls';
import { makeProject } from '@/tests/support/fixtures';
import { exportInline, importInline, importJsonl, jsonlOf, longJsonl } from '@/tests/support/transfer';

async function send(lead: LeadScope, files: Record<string, string>, extra = ''): Promise<string> {
  const list = Object.entries(files).map(([path, content]) => [path, Buffer.byteLength(content)]);
  const body = new Blob([`${JSON.stringify(list)}\n`, ...Object.values(files), extra]);
  return ((await (await call(upload, { as: lead, body })).json()) as { uploadId: string }).uploadId;
}

async function preview(lead: LeadScope, uploadId: string, choices?: Partial<ImportChoices>) {
  await startPreview(lead, uploadId, { as: 'final', ...choices });
  await runJobs('preview-import');
  return readPreview(lead, uploadId);
}

async function finish(jobId: string) {
  await runJobs('import');
  return db().job.findUniqueOrThrow({ where: { id: jobId } });
}

const uploadsOf = ({ project }: LeadScope) => db().upload.count({ where: { projectId: project.id } });

test('a folder is previewed without storing, then imported, and its upload goes', async () => {
  const lead = await makeProject();
  await importInline(lead, { old: '既存' });
  const uploadId = await send(lead, {
    'set/b/10.txt': 'SpO2<90%',
    'set/a.txt': '発熱あり',
    'set/a.ann': 'T1\tSymptom 0 2\t発熱\n',
    'set/.DS_Store': '\0',
    'more.jsonl': jsonlOf({ old: '既存', copy: 'SpO2' }).replace('SpO2', 'SpO2<90%'),
  });
  expect(await preview(lead, uploadId)).toMatchObject({
    complete: true,
    counts: { added: 3, unchanged: 1, spans: 0 },
    sameText: 1,
    unknownLabels: [{ label: 'Symptom', count: 1 }],
  });
  expect(await db().document.count({ where: { projectId: lead.project.id } })).toBe(1);
  await expect(readPreview(await makeProject(), uploadId)).rejects.toThrow();

  const jobId = await startImport(lead, uploadId, { as: 'final', labels: { Symptom: 'D_positive' } });
  expect(await finish(jobId)).toMatchObject({ status: 'done', result: { id: jobId, added: 3, spans: 1 } });
  const { documents } = await exportInline(lead, { all: true });
  expect(Object.keys(documents)).toEqual(['old', 'a', 'b/10', 'copy']);
  expect(documents.a).toBe('<D positive>発熱</>あり');
  expect(await uploadsOf(lead)).toBe(0);

  // As after a crash between the commit and the job's end.
  await db().job.update({ where: { id: jobId }, data: { status: 'queued' } });
  expect(await finish(jobId)).toMatchObject({ status: 'done', result: { added: 3 } });
});

test("an unclear table is a question, and its rows stay out of the job's row", async () => {
  const lead = await makeProject();
  const uploadId = await send(lead, { 'rows.csv': 'left,right\n秘密の本文,007\n' });
  expect((await preview(lead, uploadId)).error).toMatchObject({
    code: 'columns-needed',
    table: { names: ['left', 'right'] },
  });
  const failed = await finish(await startImport(lead, uploadId, { as: 'final' }));
  expect(failed.status).toBe('failed');
  expect(JSON.stringify(failed)).not.toContain('秘密');
  const { sample } = await preview(lead, uploadId, { columns: { text: 1, id: 2 } });
  expect(sample).toMatchObject([{ id: '007', text: '秘密の本文' }]);
});

test('a cancelled import stores nothing, and an upload that belies its list is refused', async () => {
  const lead = await makeProject();
  const jobId = await startImport(lead, await send(lead, { 'a.txt': '本文' }), { as: 'final' });
  await db().job.update({ where: { id: jobId }, data: { cancelling: true } });
  expect((await finish(jobId)).status).toBe('cancelled');
  expect(await db().document.count({ where: { projectId: lead.project.id } })).toBe(0);
  const longer = await startImport(lead, await send(lead, { 'a.txt': '本文' }, 'more'), { as: 'final' });
  expect((await finish(longer)).error).toMatchObject({ code: 'bad-upload' });
});

test('one call imports a file of many parts, or names its fault, and keeps no upload', async () => {
  const lead = await makeProject();
  async function post(content: string) {
    const answer = call(importAtOnce, { as: lead, query: { name: 'in.jsonl' }, body: new Blob([content]) });
    const queued = { projectId: lead.project.id, kind: 'import', status: 'queued' } as const;
    await expect.poll(() => db().job.count({ where: queued }), { timeout: 20_000 }).toBe(1);
    await runJobs('import');
    return answer;
  }
  expect(await (await post(longJsonl(40, 30_000))).json()).toMatchObject({ added: 40 });
  expect(await importJsonl(lead, longJsonl(40, 30_000))).toMatchObject({ unchanged: 40 });
  const refused = await post(jsonlOf({ n0: '別' }));
  expect([refused.status, await refused.json()]).toMatchObject([
    400,
    { error: { code: 'id-taken', details: { line: 1 } } },
  ]);
  expect(await uploadsOf(lead)).toBe(0);
});

test('an upload that declares over 1 GiB is refused unread', async () => {
  const lead = await makeProject();
  const headers = { 'content-length': `${LIMITS.uploadBytes + 1}` };
  const request = new Request('http://localhost', { method: 'POST', headers, body: 'a' });
  await expect(storeUpload('a.txt', request, lead.project.id)).rejects.toThrow(/1,?024/);
  expect([request.bodyUsed, await uploadsOf(lead)]).toEqual([false, 0]);
});
