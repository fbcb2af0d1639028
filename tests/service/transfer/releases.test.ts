import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { newId } from '@/lib/core/spans';
import type { LeadScope } from '@/lib/server/access/authorize';
import { searchAudit } from '@/lib/server/audit/search';
import { db } from '@/lib/server/database/client';
import { eraseDocuments } from '@/lib/server/privacy/erase';
import { maskDocument } from '@/lib/server/privacy/mask';
import { buildRelease } from '@/lib/server/releases/build-release';
import { compareReleases } from '@/lib/server/releases/compare-releases';
import { freezeRelease, startRelease } from '@/lib/server/releases/freeze-release';
import { downloadReleaseFile, listReleases, readRelease } from '@/lib/server/releases/read-releases';
import { releaseChoicesSchema } from '@/lib/server/releases/schemas';
import { runJobs } from '@/tests/support/calls';
import { finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';
import { documentNamed, exportInline, importInline } from '@/tests/support/transfer';

const NODULE = '<A>右肺</>に<D positive>結節</>あり。';
const NAMED = '<F>架空太郎</>に<D positive>発熱</>あり。';

async function release(lead: LeadScope, name: string): Promise<string> {
  const id = await startRelease(lead, releaseChoicesSchema.parse({ name }));
  await runJobs('release');
  return id;
}

const fetchFile = async (lead: LeadScope, id: string, name: string) =>
  Buffer.from(await (await downloadReleaseFile(lead, id, name)).arrayBuffer());

const erase = (lead: LeadScope, value: string) => eraseDocuments(lead, { by: 'id', value });

test('a release stays the same as work goes on, and two can be compared', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: NODULE, b: NAMED, pending: '<P>PR</>' });
  await db().span.updateMany({ where: { projectId: lead.project.id, tag: 'A' }, data: { origin: 'suggestion' } });
  const first = await release(lead, 'v1');
  const before = await fetchFile(lead, first, 'corpus-xml.xml');

  const { annotationId } = await finalOf(lead, (await documentNamed(lead, 'a')).id);
  await tagAs(lead, annotationId!, '<A>右肺</>に<D suspicious>結節</>あり。');
  await importInline(lead, { c: NODULE });
  await db().document.update({ where: { id: (await documentNamed(lead, 'b')).id }, data: { flagged: true } });
  const second = await release(lead, 'v2');

  expect(await fetchFile(lead, first, 'corpus-xml.xml')).toEqual(before);
  const sums = (await fetchFile(lead, first, 'SHA256SUMS')).toString().trim().split('\n');
  expect(sums).toHaveLength(4);
  for (const [sum, name] of sums.map((line) => line.split('  ')))
    expect(
      createHash('sha256')
        .update(await fetchFile(lead, first, name!))
        .digest('hex'),
    ).toBe(sum);
  const { card, flagged } = await readRelease(lead, first);
  expect(flagged).toBe(1);
  for (const fact of ['1 of 4 spans (25.0%)', 'Left out: unfinished 1', '| MIT |', lead.guideline.data.version])
    expect(card).toContain(fact);

  const { counts, documents } = await compareReleases(lead, first, second);
  expect(counts).toEqual({ added: 1, removed: 1, changed: 1 });
  expect(documents[0]!.spans.map(({ change, attributes }) => [change, attributes.certainty])).toEqual([
    ['removed', 'positive'],
    ['added', 'suspicious'],
  ]);
  await expect(release(lead, 'v1')).rejects.toMatchObject({ code: 'name-taken' });
  await expect(compareReleases(await makeProject(), first, second)).rejects.toMatchObject({ status: 404 });
});

test('with nothing finished there is no release', async () => {
  const lead = await makeProject();
  const id = await release(lead, 'v1');
  expect((await db().job.findUniqueOrThrow({ where: { id } })).error).toMatchObject({ code: 'nothing-finished' });
  expect(await listReleases(lead)).toEqual([]);
});

test('an erasure reissues the releases that hold the document, and only those', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: NODULE });
  const without = await release(lead, 'v1');
  await importInline(lead, { b: NAMED });
  const holding = await release(lead, 'v2');
  const { id: documentId } = await documentNamed(lead, 'b');
  const term = { projectId: lead.project.id, documentId, text: '架空太郎', term: '架空太郎', listed: true };
  await db().ruling.create({ data: { projectId: lead.project.id, outcome: 'remove', terms: { create: term } } });
  const quoting = await release(lead, 'v3');
  expect((await readRelease(lead, quoting)).card).toContain('| 架空太郎 | No tag |');

  await erase(lead, 'b');
  await expect(fetchFile(lead, holding, 'corpus-xml.xml')).rejects.toMatchObject({ code: 'not-ready' });
  expect(await db().releasePart.count({ where: { releaseId: { in: [holding, quoting] } } })).toBe(0);
  await runJobs('reissue');
  const xml = (await fetchFile(lead, holding, 'corpus-xml.xml')).toString();
  expect([xml.includes('結節'), xml.includes('架空')]).toEqual([true, false]);
  const { card } = await readRelease(lead, quoting);
  expect(card).toContain('Reissued after 1 document was erased.');
  expect(card).not.toContain('架空');
  expect((await readRelease(lead, without)).issue).toBe(1);
});

test('masking reaches the text and the corrections of a release', async () => {
  const lead = await makeProject();
  await importInline(lead, { b: NAMED });
  const attributes = { correction: '架空太朗' };
  await db().span.updateMany({ where: { projectId: lead.project.id, tag: 'F' }, data: { attributes } });
  const elsewhere = { certainty: 'positive', correction: '架空太郎の発熱' };
  await db().span.updateMany({ where: { projectId: lead.project.id, tag: 'D' }, data: { attributes: elsewhere } });
  const id = await release(lead, 'v1');
  const document = await documentNamed(lead, 'b');
  await maskDocument(lead, document.id, [{ start: 0, end: 4 }], false);
  await runJobs('reissue');
  const xml = (await fetchFile(lead, id, 'corpus-xml.xml')).toString();
  expect(xml).toMatch(/<F>.{4}<\/F>に<D certainty="positive" correction="■{4}の発熱">発熱<\/D>/u);
  expect(xml).not.toContain('架空');
});

test('files that an erasure overtakes are never kept', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: NODULE, b: NAMED });
  const id = newId();
  await freezeRelease(lead, id, releaseChoicesSchema.parse({ name: 'v1' }), async () => {});
  let reports = 0;
  await buildRelease(id, async () => {
    if (++reports === 3) await erase(lead, 'b');
  });
  expect(await db().releasePart.count({ where: { releaseId: id } })).toBe(0);
  await runJobs('reissue');
  expect(await readRelease(lead, id)).toMatchObject({ issue: 2, statistics: { documents: 1 } });
});

test('the card gives the agreement between annotators', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: NODULE });
  for (const b of [NODULE, '右肺に<D positive>結節</>あり。'])
    await importInline(lead, { b }, { as: 'annotator', annotatorId: (await makeMember(lead, 'annotator')).userId });
  expect((await readRelease(lead, await release(lead, 'v1'))).card).toContain('| All tags | 0.667 | 0.667 |');
});

test('the audit log finds the downloads that held a document, also once it is erased', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: NODULE, pending: '<P>PR</>', b: NAMED, c: NODULE });
  await exportInline(lead);
  const id = await release(lead, 'v1');
  for (const name of ['corpus-xml.xml', 'SHA256SUMS']) await fetchFile(lead, id, name);
  await importInline(lead, { late: NODULE });
  await exportInline(lead, { all: true });
  const erased = await documentNamed(lead, 'c');
  await erase(lead, 'c');

  const found = (document: string) => searchAudit(lead, { document }, 50);
  const actions = async (document: string) => (await found(document)).map(({ action }) => action);
  const all = ['documents.export', 'release.download', 'documents.export'];
  expect([await actions('a'), await actions('b')]).toEqual([all, all]);
  expect(await actions(`#${erased.id}`)).toEqual(['document.erase', ...all]);
  for (const name of ['pending', 'late']) expect(await found(name)).toMatchObject([{ details: { all: true } }]);
  expect((await found('a'))[0]!.details).not.toHaveProperty('held');
});
