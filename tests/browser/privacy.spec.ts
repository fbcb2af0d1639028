import { db } from '@/lib/server/database/client';
import { accessibilityFaults, expect, signIn, test } from '@/tests/support/browser';
import { addDocuments, finalOf, makeProject } from '@/tests/support/fixtures';

test('a lead masks a name, then erases its document, and is asked first each time', async ({ page, context }) => {
  const lead = await makeProject();
  const [id, otherId] = await addDocuments(lead, [
    '𠮷田さんに<D positive>発熱</>。𠮷田さんの<A>右肺</>。',
    '<A>左肺</>',
  ]);
  const remaining = async () =>
    (await db().document.findMany({ where: { projectId: lead.project.id } })).map((row) => row.id);
  async function answer(button: string, reply: 'accept' | 'dismiss'): Promise<string> {
    const asked = page.waitForEvent('dialog').then((dialog) => dialog[reply]().then(() => dialog.message()));
    await page.getByRole('button', { name: button, exact: true }).click();
    return asked;
  }
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/documents/${id}`);
  await expect(page.getByRole('button', { name: 'Apply' })).toBeEnabled();

  await page.getByText('Mask personal data').click();
  await page.getByLabel('Text in which to select').evaluate((field: HTMLTextAreaElement) => {
    const start = field.value.lastIndexOf('𠮷田');
    field.setSelectionRange(start, start + '𠮷田'.length);
  });
  await page.getByRole('button', { name: 'Add the selection' }).click();
  expect(await answer('Mask', 'dismiss')).toContain('"𠮷田" throughout');
  expect((await finalOf(lead, id!)).xml).toContain('𠮷田');
  await answer('Mask', 'accept');
  await expect(page.getByText('Masked.')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('𠮷田');
  expect((await finalOf(lead, id!)).xml).toBe('■■さんに<D positive>発熱</>。■■さんの<A>右肺</>。');
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: 'Erase documents' }).click();
  await answer('Erase for good', 'dismiss');
  expect(await remaining()).toHaveLength(2);
  await answer('Erase for good', 'accept');
  await expect(page.getByText('Documents erased: 1.')).toBeVisible();
  expect(await remaining()).toEqual([otherId]);
});
