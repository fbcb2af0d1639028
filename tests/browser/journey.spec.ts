// The main job on an installation of its own, through the screens alone, from the first start to the exported corpus.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { expect, test } from '@/tests/support/browser';
import { press, saved, select, tag } from '@/tests/support/editor';
import { startServer, type RunningServer } from '@/tests/support/server';

const TEXT = '右肺にむにゃ感。胸水は認めない。SpO2<90% <script>alert(1)</script>';
const folder = mkdtempSync(join(tmpdir(), 'shoken-journey-'));
const requested: string[] = [];
let server: RunningServer;

test.beforeAll(async () => {
  server = await startServer({
    SHOKEN_DATA: folder,
    SHOKEN_LOG: 'debug',
    NODE_OPTIONS: '--require ./tests/support/record-connections.cjs',
  });
});

test.afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const go = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

async function joinBy(browser: Browser, link: string, name: string): Promise<Page> {
  const page = await browser.newPage();
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(link);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Email address').fill(`${name}@example.test`);
  await page.getByLabel('Password').fill('a long password');
  await click(page, 'Create account');
  await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
  return page;
}

async function invite(browser: Browser, lead: Page, role: string, name: string): Promise<Page> {
  await lead.reload();
  await lead.locator('form select[name=role]').first().selectOption(role);
  await click(lead, 'Make a link');
  return joinBy(browser, await lead.getByLabel('Invitation link').inputValue(), name);
}

async function submit(page: Page): Promise<void> {
  await saved(page);
  await Promise.all([
    page.waitForResponse((response) => response.url().endsWith('/submit') && response.ok()),
    press(page, 'Control+Enter'),
  ]);
}

test('a lead, an expert and three annotators make a corpus', async ({ browser }) => {
  const lead = await joinBy(browser, await server.setupLink, 'lead');

  await test.step('the demo opens', async () => {
    await click(lead, 'Create the demo project');
    await expect(lead.getByText('12 / 30')).toBeVisible();
  });

  await test.step('the lead sets a project up', async () => {
    await go(lead, 'Projects');
    await lead.getByLabel('Project name').fill('Lungs');
    await click(lead, 'Create');
    await go(lead, 'Settings');
    await lead.locator('[name=annotatorsPerDocument]').fill('3');
    await lead.locator('[name=reviewShare]').fill('100');
    await click(lead, 'Save');
    await expect(lead.getByText('Saved')).toBeVisible();
    // A model that retrains during the test would make the editor's offers vary.
    await go(lead, 'Model');
    await lead.locator('[name=suggestionsOn]').uncheck();
    await lead.getByRole('button', { name: 'Save', exact: true }).first().click();
    await expect(lead.getByText('Saved')).toBeVisible();

    await go(lead, 'Import');
    await lead.getByLabel('Or paste text').fill(TEXT);
    await click(lead, 'Preview');
    await click(lead, 'Import');
    await expect(lead.getByRole('link', { name: 'Import more' })).toBeVisible();
    await go(lead, 'People');
    await lead.waitForURL(/people/);
  });
  const expert = await invite(browser, lead, 'expert', 'expert');
  const annotators: Page[] = [];

  await test.step('annotators tag, are kept to the rules, and link a concept', async () => {
    for (const [index, [site, certainty]] of ['a3', 'a1', 'f3'].entries()) {
      const page = await invite(browser, lead, 'annotator', `annotator${index}`);
      annotators.push(page);
      await go(page, 'Annotate');
      await expect(page.locator('.cm-content')).toHaveText(TEXT);
      await tag(page, '右肺', site!);
      await tag(page, 'むにゃ感', 'q');
      await tag(page, '胸水', `d ${certainty}`);
      await expect(page.getByRole('group', { name: 'Concept' }).getByRole('listitem').first()).toContainText('胸水');
      await press(page, 'Shift+Digit1');
      await tag(page, '水', 'a');
      await expect(page.getByTestId('notice')).toContainText('priority');
      await submit(page);
    }
  });

  await test.step('the lead returns one piece of work, and its owner corrects it', async () => {
    await go(lead, 'Review');
    await lead
      .getByRole('row', { name: /annotator2/ })
      .getByRole('link')
      .first()
      .click();
    await lead.getByTestId('reviewed-text').getByText('右肺').click();
    await lead.keyboard.type('This is a place in the body');
    await Promise.all([lead.waitForResponse(/\/review$/), click(lead, 'Return R')]);

    const page = annotators[2]!;
    await page.goto(page.url().replace(/annotate.*/, 'annotate'));
    await expect(page.getByText('This is a place in the body')).toBeVisible();
    await select(page, '右肺');
    await press(page, 'a');
    await submit(page);

    await lead.goto(lead.url().replace(/review.*/, 'review'));
    lead.once('dialog', (dialog) => void dialog.accept());
    await click(lead, 'Approve these 3');
    await expect(lead.getByText('No work here')).toBeVisible();
  });

  await test.step('the lead settles the disagreement, and an expert rules on the Pending span', async () => {
    await go(lead, 'Adjudicate');
    await expect(lead.getByRole('heading', { name: 'Dispute 1 of 1' })).toBeVisible();
    await press(lead, '1');
    await expect(lead.getByText('No disputes wait')).toBeVisible();

    await go(lead, 'Pending');
    await expect(lead.getByRole('list', { name: 'Open' })).toBeFocused();
    await press(lead, 'j');
    await expect(lead.getByText('Passed 1 term to an expert.')).toBeVisible();
    await expert.reload();
    await expect(expert.getByRole('list', { name: 'Open' })).toBeFocused();
    await press(expert, 'd Enter');
    await expect(expert.getByText('Nothing awaits a ruling')).toBeVisible();
  });

  await test.step('the corpus leaves as XML', async () => {
    await go(lead, 'Export');
    const [download] = await Promise.all([lead.waitForEvent('download'), click(lead, 'Download')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /<A>右肺<\/A>に<D certainty="positive">むにゃ感<\/D>。<D certainty="negative" norm="胸水[^>]*>胸水<\/D>は認めない。SpO2&lt;90% &lt;script/,
    );
  });

  await test.step('nothing else was contacted, and the text is in no address, log or browser storage', async () => {
    expect([...new Set(requested.map((url) => new URL(url).origin))]).toEqual([server.url]);
    const stored = await Promise.all(
      [lead, expert, ...annotators].map(async (page) => [
        await page.context().storageState({ indexedDB: true }),
        await page.evaluate('({ ...sessionStorage })'),
      ]),
    );
    const traces = [
      server.log(),
      readFileSync(join(folder, 'postgres', 'log'), 'utf8'),
      JSON.stringify(stored),
      ...requested.map(decodeURIComponent),
    ];
    expect(server.log()).toContain('/steps');
    expect(traces.filter((trace) => /むにゃ|ムニャ|右肺|SpO2/.test(trace))).toEqual([]);
    expect(readFileSync(join(folder, 'connections'), 'utf8').match(/^(?!127\.0\.0\.1$).+/gm)).toBeNull();
  });
});
