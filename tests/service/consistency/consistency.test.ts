import { expect, test } from 'vitest';
import { PUT } from '@/app/api/projects/[projectId]/consistency/dismissals/route';
import { undoBatch } from '@/lib/server/annotations/batches';
import { listFindings } from '@/lib/server/consistency/list-findings';
import { dismissFinding, fixFinding } from '@/lib/server/consistency/settle-finding';
import { readCheck, startCheck } from '@/lib/server/consistency/start-check';
import { transaction } from '@/lib/server/database/pool';
import { call, runJobs } from '@/tests/support/calls';
import { addDocuments, finalOf, makeProject, tagAs } from '@/tests/support/fixtures';
import { FLAWED_CORPUS, SLIPS, SOUND } from '@/tests/support/flawed-corpus';

async function checked(sources = FLAWED_CORPUS) {
  const lead = await makeProject();
  await addDocuments(lead, sources);
  expect(await startCheck(lead)).toBe(await startCheck(lead));
  await runJobs('consistency');
  const { findings } = await listFindings(lead);
  const xml = async (documentId: number) => (await finalOf(lead, documentId)).xml!.replace(/\(\d+\)$/, '');
  return { lead, findings, xml, of: (wanted: string) => findings.find(({ kind }) => kind === wanted)! };
}

test('finds each slip, fixes it, and lists it again once that is undone', async () => {
  const { lead, findings, xml } = await checked();
  expect(await readCheck(lead)).toMatchObject({ job: undefined, last: { documents: 12, modelled: 12 } });
  expect(findings.map(({ kind }) => kind).sort()).toEqual(Object.keys(SLIPS).sort());
  let batchId = '';
  for (const finding of findings) {
    ({ batchId } = await fixFinding(lead, finding));
    expect(await xml(finding.documentId)).toBe(SOUND);
  }
  expect(await listFindings(lead)).toEqual({ findings: [], counts: {} });
  await transaction((client) => undoBatch(client, lead, batchId));
  expect((await listFindings(lead)).findings).toEqual(findings.slice(-1));
});

test("takes a lead's own answer, but not against the rules or after a change", async () => {
  const { lead, of, xml } = await checked();
  await expect(fixFinding(lead, of('tag'), { value: 'positive' })).rejects.toMatchObject({ status: 422 });
  await fixFinding(lead, of('missed'), { value: 'suspicious' });
  expect(await xml(of('missed').documentId)).toBe(SOUND.replace('positive', 'suspicious'));
  await fixFinding(lead, of('tag'), { remove: true });
  expect(await xml(of('tag').documentId)).toBe(SOUND.replace('<A>右肺上葉</>', '右肺上葉'));
  await tagAs(lead, of('value').annotationId, FLAWED_CORPUS[11]!.replace('<D positive>胸水', '<F>胸水'));
  await expect(fixFinding(lead, of('value'))).rejects.toMatchObject({ code: 'clash' });
});

test('a dismissal outlasts the next check, and is for the project’s own leads', async () => {
  const { lead, of } = await checked();
  const { documentId, key } = of('edges');
  const body = { documentId, key, dismissed: true };
  expect((await call(PUT, { as: await makeProject(), method: 'PUT', body })).status).toBe(404);
  expect((await call(PUT, { as: lead, method: 'PUT', body })).status).toBe(200);
  await startCheck(lead);
  await runJobs('consistency');
  expect((await listFindings(lead)).counts).toEqual({ tag: 1, missed: 1, value: 1 });
  expect((await listFindings(lead, { dismissed: true })).findings).toMatchObject([{ documentId, key }]);
  await dismissFinding(lead, { documentId, key }, false);
  expect((await listFindings(lead, { kind: 'edges' })).findings).toHaveLength(1);
});

test('a project without finished work has no findings', async () => {
  const { lead, findings } = await checked(['まだ誰も読んでいない。']);
  expect([findings, (await readCheck(lead)).last?.documents]).toEqual([[], 0]);
});
