import type { BrowserContext, Page } from '@playwright/test';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { db } from '@/lib/server/database/client';
import { expect, signIn, test } from '../support/browser';
import { openEditor, painted, press, saved, stored, tag } from '../support/editor';
import { addDocuments, makeMember, makeProject, tagAs } from '../support/fixtures';
import { startServer } from '../support/server';

const TEXT = '右肺に結節と胸水、左肺に気腫';

async function start(page: Page, context: BrowserContext) {
  const lead = await makeProject({ suggestionsOn: false });
  await addDocuments(lead, [TEXT]);
  const annotator = await makeMember(lead, 'annotator');
  await signIn(context, annotator);
  return { lead, annotator, id: await openEditor(page, annotator) };
}

const browserStorage = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }));

test('edits survive a dropped connection, a reload, a closed tab and an expired sign-in, and apply once', async ({
  page,
  context,
}) => {
  const { annotator, id } = await start(page, context);
  await context.setOffline(true);
  await tag(page, '右肺', 'a');
  await saved(page, 'offline');
  await press(page, 'Control+Enter');
  await expect(page.getByTestId('notice')).toContainText('not saved yet');
  await context.setOffline(false);
  await saved(page);

  // The server applies the step, and its answer is lost.
  await context.route('**/steps', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await tag(page, '結節', 'd 1');
  await saved(page, 'offline');
  await page.reload();
  await expect.poll(() => painted(page)).toEqual(['A|右肺', 'D＋|結節']);
  await context.unrouteAll({ behavior: 'ignoreErrors' });

  await context.route('**/steps', (route) => route.abort());
  await tag(page, '胸水', 'q u');
  await page.keyboard.type('half typed');
  expect(await browserStorage(page)).toContain('"start\\":6');
  expect(await browserStorage(page)).not.toMatch(/右肺|結節|胸水/);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  await context.unrouteAll();
  const again = await context.newPage();
  await openEditor(again, annotator);
  await expect.poll(() => painted(again)).toEqual(['A|右肺', 'D＋|結節', 'P ※|胸水']);
  await saved(again);

  await db().session.deleteMany({ where: { userId: annotator.userId } });
  await tag(again, '左肺', 'a');
  await expect(again.getByRole('link', { name: 'Sign in in a new tab' })).toBeVisible();
  await signIn(context, annotator);
  await saved(again);
  expect(await stored(annotator, id)).toBe('<A>右肺</>に<D positive>結節</>と<P>胸水</>、<A>左肺</>に気腫');
  expect((await readAnnotation(annotator, id)).revision).toBe(6);
  expect(await browserStorage(again)).not.toContain('shoken.step');
});

test('edits survive a server that is killed and started again', async ({ page, context }) => {
  const { annotator, id } = await start(page, context);
  const env = { DATABASE_URL: process.env.DATABASE_URL };
  let server = await startServer(env);
  try {
    await page.goto(page.url().replace(process.env.SHOKEN_TEST_URL!, server.url));
    await expect(page.locator('.cm-content')).toBeFocused();
    await server.stop('SIGKILL');
    await tag(page, '結節', 'd 1');
    await saved(page, 'offline');
    server = await startServer(env, '--port', new URL(server.url).port);
    await saved(page);
    expect(await stored(annotator, id)).toBe('右肺に<D positive>結節</>と胸水、左肺に気腫');
  } finally {
    await server.stop();
  }
});

test('two tabs and a lead keep each other’s edits, and a clash is shown', async ({ page, context }) => {
  const { lead, annotator, id } = await start(page, context);
  const other = await context.newPage();
  expect(await openEditor(other, annotator)).toBe(id);
  await tag(other, '右肺', 'a');
  await saved(other);
  await tag(page, '結節', 'd 1');
  await expect.poll(() => painted(page)).toEqual(['A|右肺', 'D＋|結節']);
  await saved(page);

  await tagAs(lead, id, '<A>右肺</>に<D suspicious>結節</>と<D positive>胸水</>、左肺に気腫');
  await press(page, '3');
  await expect(page.getByText('An edit was not saved')).toBeVisible();
  expect(await painted(page)).toEqual(['A|右肺', 'D？|結節', 'D＋|胸水']);
  await press(page, 'Control+Enter');
  await expect(page.getByTestId('notice')).toContainText('First decide on the edits that clashed');
  await page.getByRole('button', { name: 'Use mine' }).click();
  await saved(page);
  expect(await stored(annotator, id)).toBe('<A>右肺</>に<D negative>結節</>と<D positive>胸水</>、左肺に気腫');
});

test('a submit that fails brings its document back, unless the next one has been begun', async ({ page, context }) => {
  const { lead, annotator, id } = await start(page, context);
  await addDocuments(lead, ['次の文書']);
  const text = page.locator('.cm-content');
  await tag(page, '右肺', 'a');
  let fail = Promise.resolve();
  await context.route('**/submit', (route) => fail.then(() => route.abort()));
  await press(page, 'Control+Enter');
  await expect(page.getByTestId('notice')).toHaveClass(/text-warning/);
  await expect(text).toHaveText(TEXT);
  await tag(page, '左肺', 'a');
  await saved(page);

  let answer = () => {};
  fail = new Promise((resolve) => (answer = resolve));
  await press(page, 'Control+Enter');
  await expect(text).toHaveText('次の文書');
  await tag(page, '文書', 'f');
  answer();
  await expect(page.getByTestId('notice')).toContainText('The last document was not submitted');
  await expect(text).toHaveText('次の文書');
  await context.unroute('**/submit');
  await press(page, 'Control+Enter');
  await expect(text).toHaveText(TEXT);
  expect(await stored(annotator, id)).toBe('<A>右肺</>に結節と胸水、<A>左肺</>に気腫');
});
