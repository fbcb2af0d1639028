import { accessibilityFaults, expect, signIn, test } from '../support/browser';
import { addDocuments, finalOf, makeProject } from '../support/fixtures';
import { FLAWED_CORPUS } from '../support/flawed-corpus';

test('a lead searches, retags all results, and undoes that after a reload', async ({ page, context }) => {
  const lead = await makeProject();
  const sources = ['<D positive>間質性肺炎</>あり。肺炎はない。', '<F>肺炎</>あり。'.repeat(510)];
  const [mixed, many] = (await addDocuments(lead, sources)) as [number, number];
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(decodeURIComponent(request.url())));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/search`);

  await page.getByLabel('Text', { exact: true }).fill('肺炎');
  await button('Search').click();
  await page.getByRole('list', { name: 'Results' }).getByRole('checkbox').first().check();
  await button('Next').click();
  await expect(page.getByText('51–100, and more')).toBeVisible();
  await button('Delete spans').click();
  await button('Preview').click();
  await expect(button('Apply to 0')).toBeDisabled();

  await button('Clear ticks').click();
  await button('Retag').click();
  await page.getByLabel('New tag').selectOption('D');
  await button('Preview').click();
  await expect(page.getByText('1 left alone: It would cut into a span')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await button('Apply to 511').click();
  await expect(page.getByText('511 places changed.')).toBeVisible();
  expect((await finalOf(lead, mixed)).xml).toBe('<D positive>間質性肺炎</>あり。<D negative>肺炎</>はない。');

  await page.reload();
  await button('Undo').click();
  await expect(page.getByText('511 changes undone.')).toBeVisible();
  expect([(await finalOf(lead, mixed)).xml, (await finalOf(lead, many)).xml]).toEqual(sources);
  expect(addresses.filter((address) => address.includes('肺炎'))).toEqual([]);
});

test('a lead checks the corpus, and fixes and dismisses by keyboard', async ({ page, context }) => {
  const lead = await makeProject();
  await addDocuments(lead, FLAWED_CORPUS);
  const rows = page.getByRole('list', { name: 'Likely mistakes' }).getByRole('listitem');
  async function press(key: string, left: number): Promise<void> {
    await expect(page.locator('[aria-busy=false]')).toBeVisible();
    await page.keyboard.press(key);
    await expect(rows).toHaveCount(left);
  }
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/consistency`);
  await page.getByRole('button', { name: 'Check the corpus' }).click();
  await expect(rows).toHaveCount(4, { timeout: 60_000 });
  expect(await accessibilityFaults(page)).toEqual([]);

  await press('Enter', 3);
  await press('Control+z', 4);
  await press('ArrowDown', 4);
  await press('Space', 3);
  await press('c', 2);
  await page.getByRole('link', { name: 'Search' }).click();
  await expect(rows).toHaveCount(0);
  await page.getByRole('link', { name: 'Consistency' }).click();
  await expect(rows).toHaveCount(2);
  await press('Space', 1);
  await page.getByLabel('Dismissed').click();
  await expect(rows).toHaveCount(2);
});
