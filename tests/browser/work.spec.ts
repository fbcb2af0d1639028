import { db } from '@/lib/server/database/client';
import { claimNext } from '@/lib/server/queue/claim-next';
import { readFeedback } from '@/lib/server/review/feedback';
import { accessibilityFaults, expect, signIn, test } from '../support/browser';
import { addDocuments, annotateNext, finalOf, makeMember, makeProject, tagAs } from '../support/fixtures';

test('a lead adjudicates by keyboard, across documents, with undo', async ({ page, context }) => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  const [first, second] = await addDocuments(lead, ['結節なし。軽度の胸水貯留。', '胸膜']);
  const [one, other] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  await annotateNext(one, '<D positive>結節</>なし。<F>軽度</>の<D positive>胸水貯留</>。');
  await annotateNext(other, '<D negative>結節</>なし。軽度の<D positive>胸水</>貯留。');
  await annotateNext(one, '<A>胸膜</>');
  await annotateNext(other, '<F>胸膜</>');
  await signIn(context, lead);
  // The menu's link keeps the focus, and must not take the Enter that decides.
  await page.goto(`/projects/${lead.project.id}/documents`);
  await page.getByRole('link', { name: 'Adjudicate' }).click();
  const press = async (heading: string, ...keys: string[]) => {
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Edit E' })).toBeEnabled();
    for (const key of keys) await page.keyboard.press(key);
  };

  await press('Dispute 1 of 3');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press('Dispute 1 of 3', '1');
  await press('Dispute 1 of 2', 'z');
  await press('Dispute 1 of 3', '2');
  await press('Dispute 1 of 2', 'x');
  await press('Dispute 1 of 1', 'e', 'Comma', '2', 'Enter');
  await expect(page.getByText('1 document left')).toBeVisible();
  await press('Dispute 1 of 1', '1');
  await expect(page.getByText('No disputes wait')).toBeVisible();
  expect((await finalOf(lead, first!)).xml).toBe('<D negative>結節</>なし。軽度の<D suspicious>胸水貯</>留。');
  expect(await finalOf(lead, second!)).toMatchObject({ status: 'finished', xml: '<A>胸膜</>' });
});

test('a lead comments on a span and on missed words, returns the work, and its owner reads why', async ({
  page,
  context,
}) => {
  const lead = await makeProject({ reviewShare: 1 });
  await addDocuments(lead, ['𠮟責後に頭痛なし。Fever noted.']);
  const annotator = await makeMember(lead, 'annotator');
  const id = await annotateNext(annotator, '𠮟責後に<D positive>頭痛</>なし。Fever noted.');
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/review`);
  await page.getByRole('link', { name: 'Start reviewing' }).click();
  await page.getByRole('button', { name: 'Return R' }).click();
  await expect(page.getByText('add a comment that says what to change')).toBeVisible();

  const text = page.getByTestId('reviewed-text');
  await text.getByText('頭痛').click();
  await page.keyboard.type('A negative finding');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('button', { name: 'Delete the comment' })).toBeVisible();
  const word = (await text.getByText('Fever').boundingBox())!;
  await page.mouse.dblclick(word.x + word.width / 2, word.y + word.height / 2);
  await page.keyboard.type('Missed');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Return R' }).click();
  await expect(page.getByText('No work here')).toBeVisible();
  expect((await readFeedback(annotator, id)).remarks).toMatchObject([
    { start: 4, end: 6, comments: [{ text: 'A negative finding' }] },
    { start: 9, end: 14, comments: [{ text: 'Missed' }] },
  ]);

  await signIn(context, annotator);
  await page.goto(`/projects/${lead.project.id}/annotate`);
  await expect(page.getByText('A negative finding')).toBeVisible();
});

test('a lead invites, changes settings, assigns in bulk and replaces someone', async ({ page, context }) => {
  const lead = await makeProject();
  const base = `/projects/${lead.project.id}`;
  await addDocuments(lead, ['右肺', '左肺', '胸膜']);
  const [leaver, successor] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'expert')];
  await tagAs(leaver, (await claimNext(leaver))!, '<A>右肺</>');
  await signIn(context, lead);

  await page.goto(`${base}/settings`);
  await page.getByLabel('Doubly annotated share').fill('100');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved')).toBeVisible();

  await page.goto(`${base}/documents`);
  await expect(async () => {
    await page.getByLabel('Select this page').click();
    await expect(page.getByText('3 documents selected')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.locator('select[name=userId]').selectOption(leaver.userId);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByText('Changed 2 documents.')).toBeVisible();
  await expect(page.getByRole('cell', { name: '1 / 2' })).toHaveCount(3);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Status').selectOption('finished');
  await expect(page.getByText('No document matches')).toBeVisible();

  await page.goto(`${base}/people`);
  await page.getByRole('button', { name: 'Make a link' }).click();
  await expect(page.getByLabel('Invitation link')).toHaveValue(/\/join#./);
  await page.getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText('Open invitations')).toBeHidden();
  await page
    .getByRole('row', { name: /annotator-/ })
    .getByRole('button')
    .click();
  await page.getByLabel('Unfinished work goes to').selectOption(successor.userId);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Remove from the project' }).click();
  await expect(page.getByText('Documents handed over: 3')).toBeVisible();
  expect(await db().annotation.count({ where: { ownerId: successor.userId, spanCount: 1 } })).toBe(1);
});
