import { expect, it } from 'vitest';
import { POST } from '@/app/api/projects/[projectId]/model/experiment/route';
import { db } from '@/lib/server/database/client';
import { compareAid } from '@/lib/server/suggestions/compare-aid';
import { call, runJobs } from '@/tests/support/calls';
import { addDocuments, annotateNext, makeMember, makeProject } from '@/tests/support/fixtures';

it('compares time and agreement with and without suggestions', async () => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  await addDocuments(lead, ['右肺に結節あり。', '左肺に腫瘤あり。']);
  for (const second of ['<A>左肺</>に<D positive>腫瘤</>あり。', '左<A>肺</>に<D positive>腫瘤</>あり。']) {
    const annotator = await makeMember(lead, 'annotator');
    await db().annotation.update({
      where: { id: await annotateNext(annotator, '<A>右肺</>に<D positive>結節</>あり。') },
      data: { aided: true, activeMs: 4000 },
    });
    await db().annotation.update({ where: { id: await annotateNext(annotator, second) }, data: { activeMs: 8000 } });
  }
  expect(await compareAid(lead)).toEqual([
    { aided: true, annotations: 2, secondsPerThousandCharacters: 500, secondsPerSpan: 2, pairs: 1, agreement: 1 },
    { aided: false, annotations: 2, secondsPerThousandCharacters: 1000, secondsPerSpan: 4, pairs: 1, agreement: 0.5 },
  ]);
});

it('says why one patient is too few for the experiment', async () => {
  const lead = await makeProject();
  const ids = await addDocuments(lead, ['<A>右肺</>', '<A>左肺</>']);
  await db().document.updateMany({ where: { id: { in: ids } }, data: { group: 'one' } });
  await call(POST, { as: lead, method: 'POST' });
  await runJobs('experiment');
  expect(await db().job.findFirst({ where: { kind: 'experiment' } })).toMatchObject({
    error: { code: 'too-few-groups' },
  });
});
