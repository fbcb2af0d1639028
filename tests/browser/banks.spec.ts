import { accessibilityFaults, expect, signIn, test } from '@/tests/support/browser';
import { makeProject, makeUser } from '@/tests/support/fixtures';

test('an admin maps and adds a bank, a lead chooses it, and the admin removes it', async ({ page, context }) => {
  const [admin, lead] = await Promise.all([makeUser('admin', true), makeProject()]);
  const name = `bank of ${admin.name}`;
  await signIn(context, admin);
  await page.goto('/banks');
  const file = page.getByLabel('File (CSV, TSV or xlsx)');
  await expect(file).toBeEnabled();
  const buffer = Buffer.from('phrase,term,better\n<b>ぜーぜー</b>,咳,喘鳴\n');
  await file.setInputFiles({ name: 'words.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('combobox', { name: /^Term/ }).selectOption('3: better');
  await expect(page.getByRole('row', { name: '<b>ぜーぜー</b> 喘鳴' })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page.getByRole('link', { name })).toBeVisible();

  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/settings/banks`);
  await expect(page.getByText('Not loaded')).toBeVisible();
  const choice = page.getByRole('checkbox', { name: `Use ${name}` });
  await choice.check();
  await expect(choice).toBeEnabled();
  await page.reload();
  await expect(choice).toBeChecked();

  await signIn(context, admin);
  await page.goto('/banks');
  page.once('dialog', (dialog) => void dialog.accept());
  await page.getByRole('row', { name }).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('link', { name })).toBeHidden();
});

test("a bank's page finds a term's variants and draws both maps", async ({ page, context }) => {
  await signIn(context, await makeUser());
  await page.goto('/banks/starter');
  await page.getByRole('searchbox').fill('ｉｐｆ');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('button', { name: '特発性肺線維症' }).first().click();
  await expect(page.getByText('Slow scarring of the lungs')).toBeVisible();
  for (const name of [/Hard labels/, /Soft labels/])
    await expect(page.getByRole('img', { name }).locator('circle')).toHaveCount(450);
  expect(await accessibilityFaults(page)).toEqual([]);
});
