import { db } from '@/lib/server/database/client';
import { accessibilityFaults, expect, signIn, test } from '@/tests/support/browser';
import { addDocuments, makeProject } from '@/tests/support/fixtures';
import { reports } from '@/tests/unit/tagger/corpus';

test('a lead runs the experiment, imports suggestions and keeps a share free of them', async ({ page, context }) => {
  test.slow();
  const lead = await makeProject();
  const [, , open] = await addDocuments(lead, [...reports(2), '右肺に結節。']);
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/model`);
  await page.getByRole('button', { name: 'Run the experiment' }).click();
  await expect(page.getByRole('row', { name: /^Overall .* 14$/ })).toBeVisible({ timeout: 80_000 });
  await expect(page.getByRole('img', { name: /Learning curve/ })).toBeVisible();

  const { externalId: id, text } = await db().document.findUniqueOrThrow({ where: { id: open } });
  const buffer = Buffer.from(JSON.stringify({ id, text, spans: [{ start: 0, end: 2, tag: 'A' }] }));
  await page.getByLabel('File').setInputFiles({ name: 'bert.jsonl', mimeType: 'application/x-ndjson', buffer });
  await page.getByRole('button', { name: 'Import as suggestions' }).click();
  await expect(page.getByText('Documents with imported suggestions: 1')).toBeVisible({ timeout: 30_000 });

  await page.getByLabel('Documents kept free of suggestions').fill('20');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved')).toBeVisible();
  expect(await db().project.findUnique({ where: { id: lead.project.id } })).toMatchObject({ unaidedShare: 0.2 });
  expect(await accessibilityFaults(page)).toEqual([]);
});
