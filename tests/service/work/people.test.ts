import { expect, test } from 'vitest';
import { describeLink, invite } from '@/lib/server/access/links';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { submitAnnotation } from '@/lib/server/annotations/submit';
import { db } from '@/lib/server/database/client';
import { changeDocuments } from '@/lib/server/documents/change-documents';
import { listInvitations, revokeInvitation } from '@/lib/server/people/invitations';
import { changeRole, listMembers, listWorkloads, removeMember } from '@/lib/server/people/members';
import { claimNext } from '@/lib/server/queue/claim-next';
import { addComment, readFeedback } from '@/lib/server/review/feedback';
import { judgeWork } from '@/lib/server/review/judge-work';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '@/tests/support/fixtures';

const secretOf = (path: string) => path.split('#')[1]!;

test('an invitation is listed until its own project revokes it', async () => {
  const lead = await makeProject();
  const secret = secretOf(await invite(lead, 'expert', '呼吸器内科'));
  const [listed] = await listInvitations(lead);
  expect(listed).toMatchObject({ role: 'expert', label: '呼吸器内科' });
  await expect(revokeInvitation(await makeProject(), listed!.id)).rejects.toThrow();
  await revokeInvitation(lead, listed!.id);
  await expect(describeLink(secret)).rejects.toMatchObject({ code: 'link-spent' });
});

test('a lead who steps down keeps no link with which to come back', async () => {
  const lead = await makeProject();
  const other = await makeMember(lead, 'lead');
  await invite(other, 'lead');
  await invite(lead, 'annotator');
  await changeRole(lead, other.userId, 'annotator');
  expect(await listInvitations(lead)).toMatchObject([{ role: 'annotator' }]);
});

test('the last active lead stays, even when two remove each other at once', async () => {
  const lead = await makeProject();
  const disabled = await makeMember(lead, 'lead');
  await db().user.update({ where: { id: disabled.userId }, data: { disabledAt: new Date() } });
  await expect(changeRole(lead, lead.userId, 'expert')).rejects.toMatchObject({ code: 'last-lead' });
  await expect(removeMember(lead, lead.userId)).rejects.toMatchObject({ code: 'last-lead' });
  const other = await makeMember(lead, 'lead');
  await Promise.allSettled([removeMember(lead, other.userId), removeMember(other, lead.userId)]);
  expect((await listMembers(lead)).filter((member) => !member.disabled)).toHaveLength(1);
});

test('a successor gets unfinished work with its spans and comments, and submitted work stays', async () => {
  const lead = await makeProject();
  const [done, returned, shared] = await addDocuments(lead, ['右肺', '左肺', '胸膜']);
  const [leaver, successor] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  await annotateNext(leaver, '<A>右肺</>');
  const sentBack = await annotateNext(leaver, '<F>左肺</>');
  await tagAs(leaver, (await claimNext(leaver))!, '<A>胸膜</>');
  await changeDocuments(lead, { action: { name: 'assign', userId: successor.userId }, documents: [shared!] });
  await annotateNext(successor, '<A>胸膜</>');
  await addComment(lead, sentBack, { text: '部位です', extent: { start: 0, end: 2 } });
  await judgeWork(lead, sentBack, 'returned');

  await expect(removeMember(lead, leaver.userId, leaver.userId)).rejects.toMatchObject({ code: 'not-a-member' });
  expect(await removeMember(lead, leaver.userId, successor.userId)).toEqual({ handedOver: 1, queued: 1 });
  expect(await listWorkloads(lead)).toMatchObject([{ role: 'lead' }, { unfinished: 1, submitted: 1 }]);
  expect(await finalOf(lead, done!)).toMatchObject({ status: 'finished', xml: '<A>右肺</>' });
  const inherited = await readAnnotation(successor, (await claimNext(successor))!);
  expect(inherited).toMatchObject({ documentId: returned, spanCount: 1, spans: [{ tag: 'F' }] });
  const { remarks } = await readFeedback(successor, inherited.id);
  expect(remarks).toEqual([{ start: 0, end: 2, comments: [expect.objectContaining({ text: '部位です' })] }]);
  await submitAnnotation(successor, inherited.id);
  expect((await finalOf(lead, returned!)).status).toBe('review');
});
