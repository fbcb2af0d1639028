import { accessibilityFaults, expect, signIn, test } from '../support/browser';
import { addDocuments, finalOf, makeMember, makeProject } from '../support/fixtures';

test('an expert links a group by site and by keys, searches, and undoes', async ({ page, context }) => {
  const lead = await makeProject();
  const [nodes, , adrenal, coughs] = await addDocuments(lead, [
    '<A>縦隔リンパ節</>に<D positive>腫大</>を認める。',
    '<A>縦隔リンパ節</>の<D negative>腫大</>はない。<D positive>もやもや</>',
    '<A>右副腎</>に<D suspicious>腫大</>が疑われる。',
    '<D positive>咳嗽</>が続く。'.repeat(203),
  ]);
  const linked = async (id?: number) =>
    (await finalOf(lead, id!)).spans.flatMap(({ concepts = [] }) => concepts.map(({ term }) => term));
  const picker = page.getByRole('group', { name: 'Concept candidates' });
  const candidate = (name: RegExp) => picker.getByRole('button', { name }).first();
  await signIn(context, await makeMember(lead, 'expert'));
  await page.goto(`/projects/${lead.project.id}/concepts`);

  await expect(candidate(/^咳/)).toBeVisible({ timeout: 30_000 });
  await page.getByLabel('Also the 3 spans not shown').check();
  await candidate(/^咳/).click();
  await page.keyboard.press('Enter');
  await expect(page.getByText(/203 spans linked to 咳/)).toBeVisible();
  expect(await linked(coughs)).toHaveLength(203);

  await expect(page.getByLabel('Site: 右副腎')).not.toBeChecked();
  await candidate(/^リンパ節腫大/).click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Link 2 spans' }).click();
  await expect(page.getByRole('button', { name: 'Link 1 span' })).toBeVisible();
  expect([await linked(nodes), await linked(adrenal)]).toEqual([['リンパ節腫大'], []]);

  await expect(candidate(/^副腎/)).toBeVisible();
  await page.keyboard.press('1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'もやもや' })).toBeVisible();
  expect(await linked(adrenal)).toEqual([expect.stringContaining('副腎')]);

  await expect(picker).toBeFocused();
  await page.keyboard.press('/');
  await page.keyboard.insertText('R50.9');
  await expect(candidate(/^発熱/)).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('0');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No span is waiting for a concept')).toBeVisible();

  await page.keyboard.press('Control+z');
  await expect(page.getByRole('heading', { name: 'もやもや' })).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('heading', { name: '腫大' })).toBeVisible();
  expect([await linked(nodes), await linked(adrenal)]).toEqual([['リンパ節腫大'], []]);
});
