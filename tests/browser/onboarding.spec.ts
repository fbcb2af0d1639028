import { lungCourse } from '@/guidelines/lung-2020/course';
import { accessibilityFaults, expect, signIn, test } from '@/tests/support/browser';
import { makeMember, makeProject } from '@/tests/support/fixtures';
import { solve } from '@/tests/support/practice';

test('an annotator passes the test, and the lead reads the result and resets it', async ({ page, context }) => {
  const lead = await makeProject();
  const annotator = await makeMember(lead, 'annotator');
  const practice = `/projects/${lead.project.id}/practice`;
  await solve(annotator, [...lungCourse.lessons, ...lungCourse.test], ['F']);

  await signIn(context, lead);
  await page.goto(`${practice}/results`);
  await page.getByLabel('Give no work until the test is passed').check();
  await page.getByLabel('Pass mark').fill('90');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved')).toBeVisible();

  await signIn(context, annotator);
  await page.goto(practice);
  await expect(page.getByText('To get work in this project')).toBeVisible();
  await expect(page.getByText('The pass mark is 90%')).toBeVisible();
  await page.getByRole('button', { name: 'Grade my test' }).click();
  await expect(page.getByRole('link', { name: 'Start work' })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.goto((await page.getByRole('link', { name: 'F: features' }).getAttribute('href'))!);
  await expect(page.getByRole('heading', { name: 'F: features' })).toBeInViewport();
  expect(await accessibilityFaults(page)).toEqual([]);

  await signIn(context, lead);
  await page.goto(`${practice}/results`);
  await page.getByRole('link', { name: 'Attempt 1' }).click();
  await expect(page.getByText('“28mm” needs the tag F.')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.goBack();
  page.once('dialog', (dialog) => void dialog.accept());
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(page.getByText('Not sat')).toBeVisible();
  await page.getByRole('button', { name: 'Waive' }).click();
  await expect(page.getByText('Waived')).toBeVisible();

  const buffer = Buffer.from(JSON.stringify({ ...lungCourse, lessons: lungCourse.lessons.slice(0, 2) }));
  await page.getByLabel('Your own course').setInputFiles({ name: 'course.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Replace the course' }).click();
  await expect(page.getByRole('cell', { name: '0 / 2' })).toBeVisible();
});

test('a lesson is tagged in the editor, and comes back with each mistake explained', async ({ page, context }) => {
  const annotator = await makeMember(await makeProject({ requireOnboarding: true }), 'annotator');
  await signIn(context, annotator);
  await page.goto(`/projects/${annotator.project.id}/annotate`);
  await page.getByRole('link', { name: 'Use Japanese documents' }).click();
  await page.getByRole('link', { name: 'Use English documents' }).waitFor();
  await page.getByRole('button', { name: 'Start tagging' }).click();

  await expect(page.locator('.cm-content')).toContainText('右肺上葉に腫瘤');
  await expect(page.locator('.cm-content')).toBeFocused();
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'a']) await page.keyboard.press(key);
  await expect(page.locator('.ed-mark').first()).toHaveText('右肺');
  await page.keyboard.press('Control+Enter');

  await expect(page.getByText('The span is “右肺上葉”, not “右肺”.')).toBeVisible();
  await expect(page.getByText('0 of 6 right, 6 mistakes')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('link', { name: 'Next: Absent diseases' }).click();
  await expect(page.getByRole('heading', { name: 'Lists of diseases' })).toBeVisible();
});
