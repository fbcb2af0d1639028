import { expect, vi } from 'vitest';
import type { Mark } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { diseaseAt, HttpClient } from '@/tests/support/http-client';
import type { RunningServer } from '@/tests/support/server';

async function join(url: string, link: string, name: string): Promise<HttpClient> {
  const client = new HttpClient([url]);
  const account = { name, email: `${name}@example.test`, password: 'a long password' };
  await client.call('POST', '/links/redeem', { secret: link.split('#')[1], ...account });
  await client.signIn(account.email, account.password);
  return client;
}

/** From the first start to an exported corpus, through the API alone. */
export async function runMainJob({ url, setupLink }: RunningServer): Promise<void> {
  const lead = await join(url, await setupLink, 'lead');
  const { id } = await lead.call<{ id: number }>('POST', '/projects', { name: 'Reports' });
  const project = `/projects/${id}`;
  await lead.call('POST', `${project}/imports?name=report.txt`, '右肺上葉に結節を認める。');
  const invitation = await lead.call<{ path: string }>('POST', `${project}/invitations`);

  const annotator = await join(url, invitation.path, 'annotator');
  const { annotationId } = (await annotator.next(id))!;
  const page = await (await annotator.send('GET', `${project}/annotate?annotation=${annotationId}`)).text();
  expect(page).toContain('右肺上葉に結節を認める。');
  const assets = new Set(page.match(/\/_next\/static\/[^"\\]+/g));
  expect(assets.size).toBeGreaterThan(2);
  for (const asset of assets) await (await annotator.send('GET', asset)).arrayBuffer();

  const offered = () =>
    annotator.call<{ suggestions: Mark[] }>('GET', `${project}/annotations/${annotationId}/suggestions`);
  await vi.waitFor(async () => expect((await offered()).suggestions).not.toEqual([]), {
    timeout: 120_000,
    interval: 200,
  });
  const ranked = await annotator.call('POST', `${project}/concepts/candidates`, {
    queries: [{ text: '肺がん' }],
    top: 1,
  });
  expect(ranked).toMatchObject({ candidates: [[{ term: '肺癌' }]] });
  await annotator.save(id, annotationId, makeStep([], [diseaseAt(5)]));
  await annotator.submit(id, annotationId);

  const corpus = await lead.send('GET', `/api${project}/export?format=xml`);
  expect(await corpus.text()).toContain('右肺上葉に<D certainty="positive">結節</D>を認める。');
  expect(await lead.call('GET', '/openapi.json')).toHaveProperty('paths');
  await lead.call('POST', '/projects/demo');
}
