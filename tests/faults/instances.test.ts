import { expect, onTestFinished, test } from 'vitest';
import type { Mark } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { hashPassword } from '@/lib/server/access/passwords';
import { db } from '@/lib/server/database/client';
import { holdCluster } from '@/lib/server/database/open';
import { addDocuments, makeMember, makeProject, makeUser } from '@/tests/support/fixtures';
import { diseaseAt, HttpClient } from '@/tests/support/http-client';
import { annotatorAtWork, clientOf, eventually, lookInto, REPORT, serve, storedSteps, temporaryFolder } from './site';

type Servers = { url: string }[];

/** A client's requests alternate, so two in a row reach both instances. */
const onBoth = <T>(request: () => Promise<T>) => Promise.all([request(), request()]);

async function claims(servers: Servers) {
  const lead = await makeProject({ suggestionsOn: false });
  await addDocuments(lead, Array<string>(6).fill(REPORT));
  const clients = [];
  for (let n = 0; n < 8; n++) clients.push(await clientOf(await makeMember(lead, 'annotator'), ...servers));
  const opened = await Promise.all(clients.map((client) => onBoth(() => client.next(lead.project.id))));
  for (const [first, second] of opened) expect(first?.annotationId).toBe(second?.annotationId);
  const names = opened.flatMap(([opening]) => opening?.document.name ?? []);
  expect([names.length, new Set(names).size]).toEqual([6, 6]);
}

async function edits(servers: Servers) {
  const { lead, client, annotationId, acknowledged, save } = await annotatorAtWork(...servers);
  for (let n = 0; n < 6; n++) await save();
  const repeated = makeStep([], [diseaseAt(0)]);
  await onBoth(() => client.save(lead.project.id, annotationId, repeated));
  expect(await storedSteps(annotationId)).toEqual([...acknowledged, repeated.id]);
  const rivals = await onBoth(() =>
    client.save(lead.project.id, annotationId, makeStep([], [diseaseAt(8)])).then(
      () => 1,
      () => 0,
    ),
  );
  expect(rivals.toSorted()).toEqual([0, 1]);
}

async function revocation(servers: Servers) {
  const { lead, scope, client, save } = await annotatorAtWork(...servers);
  const { secret } = await client.call<{ secret: string }>('POST', '/account/tokens', { name: 'script' });
  const byToken = () =>
    Promise.all(
      servers.map(
        async ({ url }) =>
          (await fetch(`${url}/api/projects`, { headers: { authorization: `Bearer ${secret}` } })).status,
      ),
    );
  await save().then(save);
  expect(await byToken()).toEqual([200, 200]);
  const admin = await clientOf(await makeUser('admin', true), ...servers);
  await admin.call('DELETE', `/projects/${lead.project.id}/members/${scope.userId}`);
  await onBoth(() => expect(save()).rejects.toMatchObject({ status: 404 }));
  await admin.call('PATCH', `/admin/users/${scope.userId}`, { disabled: true });
  await onBoth(() => expect(save()).rejects.toMatchObject({ status: 401 }));
  expect(await byToken()).toEqual([401, 401]);
}

async function throttling(servers: Servers) {
  const { userId, email } = await makeUser();
  await db().user.update({ where: { id: userId }, data: { passwordHash: await hashPassword('a long password') } });
  const urls = servers.map(({ url }) => url);
  const clients = [new HttpClient(urls), new HttpClient(urls.toReversed())];
  await clients[0]!.signIn(email, 'a long password');
  await onBoth(() => clients[0]!.call('GET', '/projects'));
  for (let n = 0; n < 10; n++)
    await expect(clients[n % 2]!.signIn(email, 'mistyped')).rejects.toMatchObject({ code: 'wrong-password' });
  for (const client of clients)
    await expect(client.signIn(email, 'a long password')).rejects.toMatchObject({ code: 'throttled' });
}

async function banks(servers: Servers) {
  const project = `/projects/${(await makeProject()).project.id}`;
  const admin = await clientOf(await makeUser('admin', true), ...servers);
  const result = (jobId: string) =>
    eventually(async () => {
      const job = await admin.call<{ status: string; result: { bankId: number } }>('GET', `/jobs/${jobId}`);
      expect(job.status).toBe('done');
      return job.result;
    });
  const addBank = async (term: string, replaces?: number) => {
    const { uploadId, jobId } = await admin.call<{ uploadId: string; jobId: string }>(
      'POST',
      '/banks/uploads?name=local.csv',
      `phrase,term\nもやもや影,${term}\n`,
    );
    await result(jobId);
    return result((await admin.call<{ jobId: string }>('POST', '/banks', { uploadId, name: 'Local', replaces })).jobId);
  };
  const best = () =>
    onBoth(async () => {
      const { candidates } = await admin.call<{ candidates: { term: string }[][] }>(
        'POST',
        `${project}/concepts/candidates`,
        { queries: [{ text: 'もやもや影' }] },
      );
      return candidates[0]![0]?.term;
    });
  expect(await best()).not.toContain('第一試験病');
  const { bankId } = await addBank('第一試験病');
  await admin.call('PUT', `${project}/banks/${bankId}`, { used: true });
  expect(await best()).toEqual(['第一試験病', '第一試験病']);
  await addBank('第二試験病', bankId);
  expect(await best()).toEqual(['第二試験病', '第二試験病']);
}

async function models(servers: Servers) {
  const lead = await makeProject();
  const project = `/projects/${lead.project.id}`;
  const client = await clientOf(lead, ...servers);
  const taught = { start: 0, end: 4, tag: 'D', attributes: { certainty: 'positive' } };
  const lines = Array.from({ length: 21 }, (_, n) =>
    JSON.stringify({ id: `${n}`, text: `よろしく。No. ${n}`, spans: n < 20 ? [taught] : [] }),
  );
  await client.call('POST', `${project}/imports?name=taught.jsonl`, lines.join('\n'));
  const where = { projectId: lead.project.id, kind: 'learn', status: 'done' } as const;
  await eventually(async () => expect(await db().job.count({ where })).toBe(1));
  const { annotationId } = (await client.next(lead.project.id))!;
  for (const { suggestions } of await onBoth(() =>
    client.call<{ suggestions: Mark[] }>('GET', `${project}/annotations/${annotationId}/suggestions`),
  ))
    expect(suggestions).toContainEqual(expect.objectContaining({ start: 0, end: 4, tag: 'D' }));
}

test('two instances that start together on an empty database act as one', async () => {
  const { url, release } = await holdCluster(temporaryFolder());
  onTestFinished(release);
  const servers = await onBoth(() => serve({ DATABASE_URL: url, SHOKEN_DATA: temporaryFolder() }));
  await lookInto(url);
  for (const check of [claims, edits, revocation, throttling, banks, models]) await check(servers);
  expect(await db().job.findMany({ where: { attempts: { gt: 1 } } })).toEqual([]);
});
