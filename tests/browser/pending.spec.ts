import { readFile } from 'node:fs/promises';
import type { GuidelineData } from '@/lib/core/guideline-schema';
import { claimNext } from '@/lib/server/queue/claim-next';
import { accessibilityFaults, expect, signIn, test } from '../support/browser';
import { addDocuments, finalOf, makeMember, makeProject } from '../support/fixtures';

test('a lead rules by keyboard, an expert answers, and an annotator finds the rulings', async ({ page, context }) => {
  const lead = await makeProject({ suggestionsOn: false });
  const [expert, annotator] = [await makeMember(lead, 'expert'), await makeMember(lead, 'annotator')];
  const ids = await addDocuments(lead, [
    ...Array<string>(4).fill('<P>GGN</>を認める。'),
    '<P>GGN</>は認めない。',
    '<P>PS1</>。<P>irAE</>が疑われる。',
  ]);
  const base = `/projects/${lead.project.id}`;
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const xml = async (index: number) => (await finalOf(lead, ids[index]!)).xml;
  const list = page.getByRole('list', { name: 'Open' });

  await signIn(context, lead);
  await page.goto(`${base}/pending`);
  await expect(list).toBeFocused();
  await press('d');
  await expect(list.getByRole('listitem').filter({ hasText: '認めない' }).last()).toContainText('D－');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('ArrowDown', '2', 'u');
  await page.keyboard.type('ground-glass nodule');
  await press('Enter');
  await expect(page.getByText('Settled 5 occurrences.')).toBeVisible();
  expect([await xml(0), await xml(1), await xml(4)]).toEqual([
    '<D positive>GGN</>を認める。',
    '<D suspicious>GGN</>を認める。',
    '<D negative>GGN</>は認めない。',
  ]);

  await press('x', 'Enter', 'z');
  await expect(page.getByText('Undid the ruling on 1 occurrence.')).toBeVisible();
  await press('Home', 'w', 'o', 's', 'Enter', 'j');
  await expect(page.getByText('Passed 1 term to an expert.')).toBeVisible();
  expect(await xml(5)).toMatch(/^<T-key[^>]*>PS<\/><T-val>1<\/>。<P>irAE/);

  await signIn(context, expert);
  await page.goto(`${base}/pending`);
  await expect(list).toBeFocused();
  await press('d', 'Enter');
  await expect(page.getByText('Nothing awaits a ruling')).toBeVisible();
  expect((await finalOf(lead, ids[5]!)).status).toBe('finished');

  await signIn(context, annotator);
  await page.goto(`${base}/manual`);
  await expect(page.getByRole('row', { name: /GGN/ })).toContainText('ground-glass nodule');
  await addDocuments(lead, ['新たなGGNあり。']);
  await page.goto(`${base}/annotate?annotation=${await claimNext(annotator)}`);
  const rulings = page.getByRole('region', { name: 'Already ruled on' });
  await expect(rulings).toContainText('ground-glass nodule');
  await rulings.getByRole('button', { name: 'Apply' }).click();
  await expect(page.locator('.ed-mark').filter({ hasText: 'GGN' }).first()).toBeVisible();
});

test("a lead brings in a doctor's answers, and upgrades the guideline", async ({ page, context }) => {
  const lead = await makeProject();
  const [id] = await addDocuments(lead, ['<P>GGN</>は<C>増大</>。']);
  const base = `/projects/${lead.project.id}`;
  const downloaded = async (click: () => Promise<void>) => {
    const [download] = await Promise.all([page.waitForEvent('download'), click()]);
    return readFile(await download.path(), 'utf8');
  };
  const file = (name: string, content: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

  await signIn(context, lead);
  await page.goto(`${base}/pending?view=sheet`);
  await expect(page.getByLabel('The answered sheet')).toBeEnabled();
  await page.getByLabel('Format').selectOption('csv');
  const sheet = await downloaded(() => page.getByRole('button', { name: 'Download' }).click());
  await page.getByLabel('The answered sheet').setInputFiles(file('answers.csv', sheet.replace(',,,,,T-', 'D,,,,,T-')));
  await page.getByRole('button', { name: 'Apply 1 answer' }).click();
  await expect(page.getByText('Settled 1 occurrence.')).toBeVisible();

  await page.goto(`${base}/settings/guideline`);
  const data = JSON.parse(
    await downloaded(() => page.getByRole('link', { name: 'Download the file' }).click()),
  ) as GuidelineData;
  const next = { ...data, version: 'next', tags: data.tags.filter(({ name }) => name !== 'C') };
  await page.getByLabel('New version').setInputFiles(file('next.json', JSON.stringify(next)));
  await page.getByRole('button', { name: 'See what it affects' }).click();
  await page.getByLabel('C Becomes').selectOption({ label: 'F Feature' });
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Upgrade', exact: true }).click();
  await expect(page.getByText('→ next')).toBeVisible();
  expect((await finalOf(lead, id!)).xml).toBe('<D positive>GGN</>は<F>増大</>。');
});
