import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import type { Scope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { pool, sql } from '@/lib/server/database/pool';
import { expect, signIn, test } from '../support/browser';
import { addDocuments, makeProject, sessionCookie } from '../support/fixtures';
import { startServer, type RunningServer } from '../support/server';

const address = (path: string) => `${process.env.SHOKEN_TEST_URL}/api${path}`;

/** As through a proxy, since answers within one machine are not compressed. */
let proxied: RunningServer;
test.beforeAll(async () => {
  proxied = await startServer(
    { DATABASE_URL: process.env.DATABASE_URL },
    '--no-worker',
    '--proxy',
    'https://shoken.example.test',
  );
});
test.afterAll(() => proxied.stop());

async function startExport(lead: Scope, encoding: string) {
  const { name, value } = await sessionCookie(lead);
  const headers = { cookie: `${name}=${value}`, 'accept-encoding': encoding, 'x-forwarded-proto': 'https' };
  const download = httpRequest(`${proxied.url}/api/projects/${lead.project.id}/export?format=jsonl`, { headers }).end();
  return ((await once(download, 'response')) as [IncomingMessage])[0];
}

test('the API compresses, is never cached, and names what it refuses', async ({ context }) => {
  const lead = await makeProject({ suggestionsOn: false });
  await addDocuments(lead, Array<string>(200).fill('<D positive>肺炎</>を認める。'));
  await signIn(context, lead);
  const project = address(`/projects/${lead.project.id}`);

  const exported = await startExport(lead, 'gzip');
  expect(exported.headers).toMatchObject({ 'cache-control': 'no-store', 'content-encoding': 'gzip' });
  expect((await text(exported.pipe(createGunzip()))).trim().split('\n')).toHaveLength(200);

  const wrongMethod = await context.request.put(`${project}/export`);
  expect([wrongMethod.status(), wrongMethod.headers().allow]).toEqual([405, 'GET']);
  expect((await context.request.get(`${project}/nothing`)).status()).toBe(404);
  expect((await context.request.get(address('/projects/%E0%A4/settings'))).status()).toBe(404);
  const huge = await context.request.post(`${project}/search`, { data: Buffer.alloc(20 * 2 ** 20) });
  expect([huge.status(), await huge.json()]).toMatchObject([413, { error: { code: 'too-large' } }]);
});

test('an upload that is cut off leaves nothing', async () => {
  const lead = await makeProject();
  const { name, value } = await sessionCookie(lead);
  const uploads = () => db().upload.count({ where: { projectId: lead.project.id } });
  const upload = httpRequest(address(`/projects/${lead.project.id}/imports/uploads?name=a.txt`), {
    method: 'POST',
    headers: { cookie: `${name}=${value}` },
  }).on('error', () => {});
  upload.write('肺炎を');
  await expect.poll(uploads).toBe(1);
  upload.destroy();
  await expect.poll(uploads).toBe(0);
});

test('downloads that are given up leave no transaction open', async () => {
  const lead = await makeProject({ suggestionsOn: false });
  // Random words, so that compression leaves more than the connection's buffers hold.
  await addDocuments(
    lead,
    Array.from({ length: 200 }, () => `<D positive>肺炎</>${randomBytes(60_000).toString('hex')}`),
  );
  const open = async () =>
    (
      await sql(
        pool(),
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'`,
      )
    ).length;
  for (const encoding of ['gzip', 'identity']) {
    const download = await startExport(lead, encoding);
    await expect.poll(open).toBeGreaterThan(0);
    download.destroy();
    await expect.poll(open).toBe(0);
  }
});
