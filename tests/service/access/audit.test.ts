import { expect, test } from 'vitest';
import { GET as exportLog } from '@/app/api/projects/[projectId]/audit/export/route';
import { audit } from '@/lib/server/audit/record';
import { searchAudit, type AuditFilter } from '@/lib/server/audit/search';
import { db } from '@/lib/server/database/client';
import { call } from '@/tests/support/calls';
import { addDocuments, annotateNext, makeMember, makeProject } from '@/tests/support/fixtures';

test("the log is searched within a project, exported without the documents' words, and never changed", async () => {
  const [lead, other] = [await makeProject(), await makeProject()];
  const [documentId] = (await addDocuments(lead, ['右肺に結節'])) as [number];
  await annotateNext(await makeMember(lead, 'annotator'), '右肺に<D positive>結節</>');
  await audit(lead, { action: 'search.view', details: { documentIds: [documentId] } });
  const { externalId } = await db().document.findUniqueOrThrow({ where: { id: documentId } });

  const actions = async (filter: AuditFilter, reader = lead) =>
    (await searchAudit(reader, filter, 50)).map(({ action }) => action);
  expect(await actions({ document: externalId })).toEqual(
    expect.arrayContaining(['search.view', 'annotation.submit', 'annotation.change']),
  );
  expect(await actions({ document: `#${documentId}`, user: 'LEAD' })).toEqual(['search.view']);
  expect(await actions({ action: 'submit', from: '2020-01-01' })).toEqual(['annotation.submit']);
  expect(await actions({ to: '2020-01-01' })).toEqual([]);
  expect(await actions({ document: `#${documentId}` }, other)).toEqual([]);

  const csv = await (await call(exportLog, { as: lead })).text();
  expect(csv).toContain('annotation.change');
  expect(csv).not.toContain('結節');
  await expect(db().auditEvent.deleteMany()).rejects.toThrow('append-only');
});
