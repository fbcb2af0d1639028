import { afterEach, expect, it } from 'vitest';
import * as imported from '@/app/api/projects/[projectId]/model/imported/route';
import * as remote from '@/app/api/projects/[projectId]/model/remote/route';
import { db } from '@/lib/server/database/client';
import { readModel } from '@/lib/server/suggestions/read-model';
import { call, runJobs } from '@/tests/support/calls';
import { addDocuments, makeProject, makeUser } from '@/tests/support/fixtures';
import { loopback } from '@/tests/support/loopback';
import { attempt, learn, suggested } from './support';

const TEXT = '右肺に結節を認めます。';
const [OURS, THEIRS] = ['<A>右肺</>に<D positive>結節</>を認めます。', '<F>右</>肺に結節を認めます。'];
const spans = [{ start: 0, end: 1, tag: 'F', attributes: { correction: '左' } }];
const jsonl = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const answerTo = (body: string) =>
  jsonl(
    body
      .trim()
      .split('\n')
      .map((line) => ({ ...(JSON.parse(line) as object), spans })),
  );

afterEach(() => db().job.deleteMany());

it("imports another system's output for matching documents that have no answers yet", async () => {
  const lead = await makeProject();
  const ids = [
    ...(await addDocuments(lead, [TEXT, '別の本文。'])),
    ...(await addDocuments(lead, ['<A>左肺</>'], { purpose: 'gold' })),
  ];
  const [open, changed, gold] = await db().document.findMany({ where: { id: { in: ids } }, orderBy: { id: 'asc' } });
  const rows = [
    { id: open!.externalId, text: TEXT, spans },
    { id: changed!.externalId, text: TEXT, spans },
    { id: gold!.externalId, text: '左肺', spans },
  ];
  const upload = async (content: string) => {
    const { jobId } = (await (await call(imported.POST, { as: lead, body: new Blob([content]) })).json()) as {
      jobId: string;
    };
    await runJobs('import');
    return db().job.findUniqueOrThrow({ where: { id: jobId } });
  };
  expect((await upload(`${jsonl(rows)}{"text": `)).status).toBe('failed');
  expect((await readModel(lead)).importedDocuments).toBe(0);
  expect((await upload(jsonl(rows))).result).toMatchObject({
    annotated: 1,
    spans: 1,
    notices: { 'other-text': 1, 'has-answers': 1 },
  });
  expect(await db().upload.count({ where: { projectId: lead.project.id } })).toBe(0);
  expect(JSON.stringify(await db().suggestionSet.findMany({ where: { documentId: open!.id } }))).not.toContain('左');

  const annotationId = await attempt(lead, open!.id);
  await learn(lead);
  expect(await suggested(lead, annotationId)).toBe(THEIRS);
  await call(imported.DELETE, { as: lead, method: 'DELETE' });
  expect(await suggested(lead, annotationId)).toBe(OURS);
});

it("uses an admin's HTTP tagger, sends it no gold document, and stands in when it fails", async () => {
  const lead = await makeProject();
  const admin = { ...(await makeUser('admin', true)), project: lead.project };
  let [heard, broken] = ['', false];
  const url = await loopback((request, response, body) => {
    heard += body;
    if (broken || request.headers.authorization !== 'Bearer sesame') response.writeHead(500).end(body);
    else response.end(answerTo(body));
  });
  const name = (as: typeof admin | typeof lead, token: string) =>
    call(remote.PUT, { as, method: 'PUT', body: { url, token } });
  expect([(await name(lead, 'sesame')).status, heard]).toEqual([403, '']);
  expect([(await name(admin, 'wrong')).status, (await name(admin, 'sesame')).status]).toEqual([422, 200]);

  const [first] = await addDocuments(lead, [TEXT]);
  await addDocuments(lead, ['<A>左副腎</>'], { purpose: 'gold' });
  await learn(lead);
  expect(await suggested(lead, await attempt(lead, first!))).toBe(THEIRS);
  expect(heard).not.toContain('副腎');

  broken = true;
  const [second] = await addDocuments(lead, [TEXT]);
  expect(await suggested(lead, await attempt(lead, second!))).toBe(OURS);
  const shown = JSON.stringify((await readModel(lead)).remote);
  expect(shown).toContain('status 500');
  expect(shown).not.toMatch(/sesame|結節/);
});

it('refuses an HTTP tagger that redirects or changes the text', async () => {
  const admin = { ...(await makeUser('admin', true)), project: (await makeProject()).project };
  let followed = false;
  const target = await loopback((_, response, body) => ((followed = true), response.end(answerTo(body))));
  const redirecting = await loopback((_, response) => response.writeHead(307, { location: target }).end());
  const changing = await loopback((_, response, body) => response.end(answerTo(body.replace('右', '左'))));
  for (const url of [redirecting, changing]) {
    expect((await call(remote.PUT, { as: admin, method: 'PUT', body: { url } })).status).toBe(422);
  }
  expect(followed).toBe(false);
});
