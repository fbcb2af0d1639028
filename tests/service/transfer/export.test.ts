import { expect, test } from 'vitest';
import { GET as exportCorpus } from '@/app/api/projects/[projectId]/export/route';
import { bytesSource } from '@/lib/formats/source';
import { db } from '@/lib/server/database/client';
import { pool, sql } from '@/lib/server/database/pool';
import { listExports, openExport } from '@/lib/server/exports/open-export';
import { importFiles } from '@/lib/server/imports/import-files';
import { claimNext } from '@/lib/server/queue/claim-next';
import { call } from '@/tests/support/calls';
import { addDocuments, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';
import { documentNamed, exportInline, importInline, importJsonl, longJsonl } from '@/tests/support/transfer';

const NODULE = '<A>右肺</>に<D positive>結節</>あり。';

test('what is left out is counted, and `all` adds the latest unfinished work', async () => {
  const lead = await makeProject({ goldShare: 0 });
  await importInline(lead, { z: NODULE, draft: '発熱あり', pending: '<P>PR</>', flagged: NODULE });
  await addDocuments(lead, [NODULE], { purpose: 'gold' });
  await addDocuments(lead, [NODULE], { purpose: 'practice' });
  await db().document.update({ where: { id: (await documentNamed(lead, 'flagged')).id }, data: { flagged: true } });
  const annotator = await makeMember(lead, 'annotator');
  await tagAs(annotator, (await claimNext(annotator))!, '<D positive>発熱</>あり');

  const others = { flagged: 1, gold: 1, practice: 1 };
  expect(await exportInline(lead)).toEqual({ documents: { z: NODULE }, leftOut: { unfinished: 2, ...others } });
  expect(Object.entries((await exportInline(lead, { all: true })).documents)).toEqual([
    ['z', NODULE],
    ['draft', '<D positive>発熱</>あり'],
    ['pending', '<P>PR</>'],
  ]);
  const own = await exportInline(lead, { annotatorId: annotator.userId });
  expect([own.documents, own.leftOut.unfinished]).toEqual([{}, 1]);
});

test('every field comes back, without who chose a concept', async () => {
  const lead = await makeProject();
  const concepts = [{ term: '発熱 "高"', icd10: 'R50.9', bank: 'b' }];
  const spans = [
    { start: 1, end: 3, tag: 'D', text: '発ね', attributes: { certainty: 'positive', correction: '発\\熱' }, concepts },
    { start: 4, end: 5, tag: 'D', text: '痛', attributes: { certainty: 'negative' }, concepts: [], noneFits: true },
  ];
  const metadata = { z: 1, a: ['\t'] };
  const row = { id: '007', title: '題', kind: '種', group: '患者', metadata, text: '𠮷発ね\n痛<script>\\N', spans };
  await importFiles(lead, [bytesSource('in.jsonl', JSON.stringify(row))], { as: 'final' });
  const signed = concepts.map((concept) => ({ ...concept, by: lead.userId }));
  await db().span.updateMany({ where: { projectId: lead.project.id, start: 1 }, data: { concepts: signed } });
  const response = await call(exportCorpus, { as: lead, query: { format: 'jsonl' } });
  expect(response.headers.get('shoken-left-out')).toBe('unfinished=0, flagged=0, gold=0, practice=0');
  expect(await response.json()).toEqual(row);
  expect(await listExports(lead)).toMatchObject([{ summary: { documents: 1, spans: 2 } }]);
  expect(await db().auditEvent.count({ where: { projectId: lead.project.id, action: 'documents.export' } })).toBe(1);
});

test('an export reads one moment', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: NODULE });
  const opened = await openExport(lead, { format: 'xml' });
  await db().span.deleteMany({ where: { projectId: lead.project.id } });
  await importInline(lead, { b: NODULE });
  const seen = [];
  for await (const { id, spans } of opened.read()) seen.push([id, spans.length]);
  await opened.close();
  expect(seen).toEqual([['a', 2]]);
});

test('a download that is dropped lets go of its snapshot', async () => {
  const lead = await makeProject();
  await importJsonl(lead, longJsonl(60, 50_000));
  const open = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'`;
  const reader = (await call(exportCorpus, { as: lead, query: { format: 'jsonl' } })).body!.getReader();
  await reader.read();
  await reader.cancel();
  await expect.poll(async () => (await sql(pool(), open)).length, { timeout: 10_000 }).toBe(0);
  expect(await listExports(lead)).toMatchObject([{ summary: null }]);
});

test('candidates come on request, and never as confirmed', async () => {
  const lead = await makeProject();
  await importInline(lead, { a: '<D positive>発熱</>あり' });
  const xml = (query = {}) =>
    call(exportCorpus, { as: lead, query: { format: 'xml', ...query } }).then((r) => r.text());
  expect(await xml()).not.toContain('suggested');
  const offered = await xml({ candidates: 'true' });
  expect(offered).toContain('suggested="発熱"');
  expect(offered).not.toContain('norm=');
}, 120_000);

test('a mistyped option is refused', async () => {
  const lead = await makeProject();
  for (const query of [{ split: '0,1,1' }, { split: '80' }, { al: 'true' }] as Record<string, string>[])
    expect((await call(exportCorpus, { as: lead, query: { format: 'xml', ...query } })).status).toBe(400);
});
