import { expect, test } from 'vitest';
import { authorize } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { deleteProject, purgeProjects, restoreProject } from '@/lib/server/projects/delete-project';
import { addDocuments, makeMember, makeProject } from '@/tests/support/fixtures';

test('a deleted project can be brought back by its lead for 30 days, and is then gone', async () => {
  const lead = await makeProject();
  const { id, name } = lead.project;
  const actorOf = ({ userId }: { userId: string }) => ({ userId, name: '', admin: false });
  const annotator = actorOf(await makeMember(lead, 'annotator'));
  await addDocuments(lead, ['<A>肺</>']);
  const deleteDaysAgo = async (days: number) => {
    await deleteProject(lead, name);
    await db().project.update({ where: { id }, data: { deletedAt: new Date(Date.now() - days * 86_400_000) } });
    await purgeProjects();
  };

  await expect(deleteProject(lead, 'another')).rejects.toMatchObject({ code: 'not-confirmed' });
  await deleteDaysAgo(29);
  await expect(authorize(annotator, id, 'annotator')).rejects.toMatchObject({ status: 404 });
  await expect(restoreProject(annotator, id)).rejects.toMatchObject({ status: 404 });
  await restoreProject(actorOf(lead), id);
  expect((await authorize(annotator, id, 'annotator')).role).toBe('annotator');
  await deleteDaysAgo(31);
  expect([await db().project.count(), await db().span.count()]).toEqual([0, 0]);
});
