import { expect, test } from 'vitest';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { removeMember } from '@/lib/server/people/members';
import { claimNext } from '@/lib/server/queue/claim-next';
import { addComment, countFeedback, readFeedback, removeComment } from '@/lib/server/review/feedback';
import { judgeWork } from '@/lib/server/review/judge-work';
import { listWork, openWork } from '@/lib/server/review/list-work';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';

const WRONG = '<A>右肺</>に<D positive>結節</>なし。';
const RIGHT = '<A>右肺</>に<D negative>結節</>なし。';
const WAITING = { list: 'waiting', page: 1 } as const;

async function submitted(reviewShare: number) {
  const lead = await makeProject({ reviewShare });
  const [documentId] = await addDocuments(lead, ['右肺に結節なし。', '左肺']);
  const annotator = await makeMember(lead, 'annotator');
  return { lead, annotator, documentId: documentId!, id: await annotateNext(annotator, WRONG) };
}

test('a correction reaches the final annotation, and its owner alone sees what changed and why', async () => {
  const { lead, annotator, documentId, id } = await submitted(1);
  const nextId = await annotateNext(annotator, '<A>左肺</>');
  const opened = await openWork(lead, id, WAITING);
  expect(opened.nextId).toBe(nextId);
  await tagAs(lead, id, RIGHT);
  await addComment(lead, id, { text: '「なし」は陰性です', extent: { start: 3, end: 7 } });
  await expect(judgeWork(lead, id, 'approved', opened.annotation.revision)).rejects.toMatchObject({ code: 'clash' });
  await judgeWork(lead, id, 'approved');

  expect(await finalOf(lead, documentId)).toMatchObject({ status: 'finished', xml: RIGHT });
  expect(await listWork(lead, WAITING)).toMatchObject({ total: 1, work: [{ id: nextId }] });
  const certainty = (value: string) => [{ attributes: { certainty: value } }];
  expect((await readFeedback(annotator, id)).remarks).toMatchObject([
    {
      correction: { before: certainty('positive'), after: certainty('negative') },
      comments: [{ text: '「なし」は陰性です' }],
    },
  ]);
  expect([...(await countFeedback(annotator, [id, nextId]))]).toEqual([[id, { comments: 1, corrected: true }]]);
  const other = await makeMember(lead, 'annotator');
  await expect(readFeedback(other, id)).rejects.toMatchObject({ status: 404 });
  expect((await countFeedback(other, [id])).size).toBe(0);
});

test('work outside the sample can be returned with a comment, comes back first, and is reviewed again', async () => {
  const { lead, annotator, documentId, id } = await submitted(0);
  await claimNext(annotator);
  expect((await listWork(lead, WAITING)).total).toBe(0);
  await removeComment(lead, id, (await addComment(lead, id, { text: '誤記' })).id);
  await expect(judgeWork(lead, id, 'returned')).rejects.toMatchObject({ code: 'comment-needed' });
  await expect(addComment(lead, id, { text: '外', extent: { start: 0, end: 9 } })).rejects.toMatchObject({
    code: 'bad-extent',
  });
  await addComment(lead, id, { text: '確信度を見直してください' });
  await judgeWork(lead, id, 'returned');
  await expect(judgeWork(lead, id, 'approved')).rejects.toMatchObject({ code: 'not-submitted' });

  expect((await finalOf(lead, documentId)).status).toBe('open');
  expect(await claimNext(annotator)).toBe(id);
  await submitAnnotation(annotator, id);
  expect((await listWork(lead, WAITING)).work).toMatchObject([{ id }]);
});

test('nothing is returned to someone who has left', async () => {
  const { lead, annotator, id } = await submitted(1);
  await addComment(lead, id, { text: '見直してください' });
  await removeMember(lead, annotator.userId);
  await expect(judgeWork(lead, id, 'returned')).rejects.toMatchObject({ code: 'owner-left' });
});

test('an attempt at a gold document does not wait for review', async () => {
  const lead = await makeProject({ reviewShare: 1, goldShare: 1 });
  const [gold] = await addDocuments(lead, [RIGHT], { purpose: 'gold' });
  await addDocuments(lead, ['左肺']);
  const attempt = await annotateNext(await makeMember(lead, 'annotator'), WRONG);
  expect((await readAnnotation(lead, attempt)).documentId).toBe(gold);
  expect((await listWork(lead, WAITING)).total).toBe(0);
});
