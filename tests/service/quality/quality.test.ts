import { expect, test } from 'vitest';
import { f1 } from '@/lib/core/agreement';
import { translator } from '@/lib/i18n/locale';
import { setAccounting, setRate } from '@/lib/server/cost/rates';
import { listStatements, writeStatement } from '@/lib/server/cost/statements';
import { db } from '@/lib/server/database/client';
import { eraseDocuments } from '@/lib/server/privacy/erase';
import { listCases } from '@/lib/server/quality/cases';
import { readSnapshot } from '@/lib/server/quality/snapshots';
import { claimNext } from '@/lib/server/queue/claim-next';
import { runJobs } from '@/tests/support/calls';
import { addDocuments, annotateNext, makeMember, makeProject } from '@/tests/support/fixtures';

test('agreement, its cases, progress and statistics follow the work', async () => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  await addDocuments(lead, ['右肺に結節。胸水なし。小さい', '肺', '肺']);
  expect((await readSnapshot(lead, 'agreement')).data?.documents).toBe(0);
  await annotateNext(
    await makeMember(lead, 'annotator'),
    '<A>右肺</>に<D positive>結節</>。<D negative>胸水</>なし。<P>小さい</>',
  );
  await annotateNext(
    await makeMember(lead, 'annotator'),
    '右<A>肺</>に<D suspicious>結節</>。<D negative>胸水</>なし。小さい',
  );

  const { total, kappas, cells } = (await readSnapshot(lead, 'agreement')).data!;
  expect([f1(total), f1(total, 'overlap')]).toEqual([4 / 7, 6 / 7]);
  expect(kappas).toEqual({ certainty: { pairs: 2, kappa: 1 / 3 } });
  expect(cells).toMatchObject({ ' A ~': { count: 2 }, ' - P': { count: 1 }, ' D D': { count: 2 } });
  expect(await listCases(lead, 'certainty positive suspicious')).toMatchObject([
    { context: { before: '右肺に', text: '結節' } },
  ]);

  const progress = (await readSnapshot(lead, 'progress')).data!;
  expect(progress).toMatchObject({ remaining: 4, pace: 2 });
  expect(Date.parse(progress.finish!) - Date.parse(progress.days.at(-1)!.day)).toBe(2 * 86_400_000);
  expect(progress.people.map(({ pending, spans }) => pending / spans).sort()).toEqual([0, 1 / 4]);
  expect((await readSnapshot(lead, 'statistics')).data).toMatchObject([
    { documents: 1, characters: 14, sentences: 3, spans: [{ tag: 'D', value: 'negative', count: 1 }] },
  ]);
});

test('a gold score compares an annotator with the answer', async () => {
  const lead = await makeProject({ goldShare: 1 });
  await addDocuments(lead, ['<A>右肺</>に<D positive>結節</>'], { purpose: 'gold' });
  await addDocuments(lead, ['右肺に結節', '右肺に結節']);
  const annotator = await makeMember(lead, 'annotator');
  for (let count = 0; count < 2; count++) await annotateNext(annotator, '<A>右肺</>に結節');
  expect((await readSnapshot(lead, 'progress')).data?.people).toMatchObject([
    { documents: 2, goldDocuments: 1, goldF1: 2 / 3 },
  ]);
});

test("a large project's figures come from a job", async () => {
  const lead = await makeProject();
  await addDocuments(lead, [`<A>肺</>${'。'.repeat(100_000)}`]);
  const first = await readSnapshot(lead, 'statistics');
  expect(first.data).toBeUndefined();
  expect((await readSnapshot(lead, 'statistics')).jobId).toBe(first.jobId);
  await runJobs('snapshot');
  expect(await readSnapshot(lead, 'statistics')).toMatchObject({ data: [{ documents: 1 }] });
});

test("pay follows the month in the project's time zone, and the rate that held then", async () => {
  const lead = await makeProject();
  await addDocuments(lead, ['右肺', '右肺']);
  const annotator = await makeMember(lead, 'annotator');
  for (const submittedAt of ['2026-01-31T14:59:00Z', '2026-01-31T15:00:00Z']) {
    const id = await annotateNext(annotator, '<F>右</><A>肺</>');
    await db().annotation.update({ where: { id }, data: { submittedAt, activeMs: 600_000 } });
  }
  expect((await listStatements(lead)).map(({ amount }) => amount)).toEqual([null, null]);
  await setRate(lead, { userId: null, month: '2025-12', perDocument: 3000, perSpan: 0.25, perHour: 0 });
  await setRate(lead, { userId: annotator.userId, month: '2026-02', perDocument: 0, perSpan: 0, perHour: 1000 });
  expect(await listStatements(lead)).toMatchObject([
    { month: '2026-02', amount: 167 },
    { month: '2026-01', amount: 3001 },
  ]);
  const csv = await writeStatement(lead, translator('en'), '2026-02', annotator.userId);
  expect(csv).toMatch(/,1,2,0\.1667,0,0,1000,167,JPY\r\n[^]*2026-02-01 00:00,document-/);
  await expect(setAccounting(lead, { currency: 'USD', timeZone: 'Tokyo' })).rejects.toThrow('time zone');
});

test('work on an erased document is still paid, and its line names no document', async () => {
  const lead = await makeProject();
  await addDocuments(lead, ['右肺', '右肺', '<A>肺</>']);
  const annotator = await makeMember(lead, 'annotator');
  const ids = [await annotateNext(annotator, '<F>右</><A>肺</>'), (await claimNext(annotator))!];
  const at = '2026-01-10T00:00:00Z';
  await db().annotation.update({ where: { id: ids[0] }, data: { submittedAt: at, activeMs: 3_600_000 } });
  await db().annotation.update({ where: { id: ids[1] }, data: { updatedAt: at, activeMs: 1_800_000 } });
  await setRate(lead, { userId: null, month: '2026-01', perDocument: 100, perSpan: 1, perHour: 1000 });
  expect(await listStatements(lead)).toMatchObject([{ amount: 1102 }]);

  await db().document.updateMany({ where: { projectId: lead.project.id }, data: { group: 'patient' } });
  await eraseDocuments(lead, { by: 'group', value: 'patient' });
  expect(await listStatements(lead)).toMatchObject([{ month: '2026-01', documents: 1, spans: 2, amount: 1602 }]);
  const lines = (await writeStatement(lead, translator('en'), '2026-01', annotator.userId)).split('\r\n').slice(4, -1);
  expect(lines.sort()).toEqual(['2026-01-10 09:00,(erased),0,0,0.5000', '2026-01-10 09:00,(erased),1,2,1.0000']);
});
