import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import Encoding from 'encoding-japanese';
import type { Page } from '@playwright/test';
import { db } from '@/lib/server/database/client';
import { accessibilityFaults, expect, signIn, test } from '../support/browser';
import { makeProject } from '../support/fixtures';
import { importInline } from '../support/transfer';

const importButton = (page: Page) => page.getByRole('button', { name: 'Import', exact: true });

async function downloaded(page: Page, click: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a lead maps a Shift_JIS table and a brat folder, and sees what was repaired', async ({ page, context }, info) => {
  const lead = await makeProject();
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/import`);
  const table = '受付,読影の結果\r\n007,右肺に結節あり。SpO2<90%。\r\n';
  const buffer = Buffer.from(Encoding.convert(Encoding.stringToCode(table), { from: 'UNICODE', to: 'SJIS' }));
  const choose = async (name: string, files: Parameters<Page['setInputFiles']>[1]) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByRole('button', { name }).click()]);
    await chooser.setFiles(files);
  };
  await choose('Choose files', { name: '一覧.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('combobox', { name: 'Text', exact: true }).selectOption('読影の結果');
  await expect(page.getByText('The encoding is a guess')).toBeVisible();
  await page.getByRole('combobox', { name: 'Id', exact: true }).selectOption('受付');
  await expect(page.getByRole('heading', { name: '007' })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await db().document.count({ where: { projectId: lead.project.id } })).toBe(0);
  await importButton(page).click();
  await page.getByRole('link', { name: 'Import more' }).click();

  const folder = info.outputPath('brat');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/a.txt`, '右肺の痛み');
  writeFileSync(`${folder}/a.ann`, 'T1\tAnatomical 0 2\t右肺\nT2\tSymptom 3 5\t痛み\nR1\tSite Arg1:T2 Arg2:T1\n');
  await choose('Choose a folder', folder);
  await page.getByLabel('Symptom').selectOption('D_positive');
  await importButton(page).click();
  await expect(page.getByRole('row', { name: /Left out.*a\.ann:3/ })).toBeVisible();
  const spans = await db().span.findMany({ where: { projectId: lead.project.id }, orderBy: { start: 'asc' } });
  expect(spans.map(({ tag }) => tag)).toEqual(['A', 'D']);
  expect(await db().upload.count({ where: { projectId: lead.project.id } })).toBe(0);
});

test('a lead downloads the corpus, and freezes a release', async ({ page, context }) => {
  const lead = await makeProject();
  await importInline(lead, { a: '<D positive>発熱</>あり。', b: '<P>PR</>。' });
  await signIn(context, lead);
  await page.goto(`/projects/${lead.project.id}/export`);
  const download = () => downloaded(page, () => page.getByRole('button', { name: 'Download' }).click());
  await expect(page.getByText('Left out: unfinished 1')).toBeVisible();
  expect(await download()).toContain('<D certainty="positive">発熱</D>');
  await page.getByRole('radio', { name: 'CoNLL' }).check();
  await page.getByLabel('Include unfinished documents').check();
  expect(await download()).toContain('B-D');
  await expect(page.getByRole('cell', { name: 'Sentences with a Pending span 1' })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('link', { name: 'Releases' }).click();
  await page.getByRole('button', { name: 'Freeze 1 finished document' }).click();
  expect(await downloaded(page, () => page.getByRole('link', { name: 'README.md' }).click())).toContain('## Agreement');
});
