import type { BrowserContext, Page } from '@playwright/test';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { db } from '@/lib/server/database/client';
import { addComment } from '@/lib/server/review/feedback';
import { accessibilityFaults, expect, signIn, test } from '../support/browser';
import { locate, openEditor, painted, press, saved, select, stored, tag } from '../support/editor';
import { addDocuments, finalOf, importSuggestions, makeMember, makeProject } from '../support/fixtures';
import { inline } from '../support/inline';

async function start(page: Page, context: BrowserContext, texts: string[], locale = 'en') {
  const lead = await makeProject({ suggestionsOn: false });
  const documentIds = await addDocuments(lead, texts);
  const annotator = await makeMember(lead, 'annotator');
  await signIn(context, annotator, locale);
  return { lead, annotator, documentIds, id: await openEditor(page, annotator) };
}

const times = (key: string, count: number) => Array<string>(count).fill(key).join(' ');
const pick = (skip: number, length: number) =>
  `${times('ArrowRight', skip)} ${times('Shift+ArrowRight', length)}`.trim();

test('a whole document by keyboard alone, below characters of every width', async ({ page, context }) => {
  const { annotator, id } = await start(page, context, [
    '𠮷田 葛󠄀城 👨‍👩‍👧 ｶﾞﾝ\n右肺に結節あり。胸水は認めない。\n昨日CT施行。むにゃ感。cT1N0M0',
    '次の文書',
  ]);
  await press(page, `${pick(3, 2)} f ${pick(1, 1)} c ${pick(1, 2)} a`);
  await press(page, `ArrowDown Home ${pick(0, 1)} a Period ${pick(1, 2)} d 1 ${pick(3, 2)} d`);
  await expect(page.locator('.ed-cue')).toContainText('認めない');

  await press(page, 'Control+Enter');
  await expect(page.getByTestId('notice')).toHaveText('Not submitted: 1 span still needs a value.');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Enter');
  await expect(page.getByRole('group', { name: 'Concept' }).getByRole('listitem').first()).toContainText('胸水');
  await press(page, `Shift+Digit1 Space Space Space ArrowDown Home Space t 1 Space e Enter ${pick(3, 4)} q u`);
  await page.keyboard.type('what is it?');
  await press(page, `Enter ${pick(1, 7)} d x z y`);
  await page.keyboard.type('cT1aN0M0');
  await press(page, 'Enter');

  expect(await painted(page)).toEqual([
    'F|葛󠄀城',
    'C|👨‍👩‍👧',
    'A|ｶﾞﾝ',
    'A|右肺',
    'D＋|結節',
    'D－ ●|胸水',
    'TIMEX3 date|昨日',
    'T-test✓|CT',
    'P ※|むにゃ感',
    'D ✎|cT1N0M0',
  ]);
  await press(page, 'Control+Enter');
  await expect(page.locator('.cm-content')).toHaveText('次の文書');
  await expect(page.getByTestId('notice')).toHaveText('The last document was submitted.');
  await expect(page.locator('.cm-content')).toBeFocused();
  const { spans, status, activeMs } = await readAnnotation(annotator, id);
  expect([status, activeMs > 0]).toEqual(['submitted', true]);
  expect(spans.map(({ start, end }) => `${start}-${end}`).join(' ')).toBe(
    '3-6 7-12 13-16 17-19 20-22 25-27 34-36 36-38 41-45 46-53',
  );
  expect(spans[5]).toMatchObject({
    attributes: { certainty: 'negative' },
    concepts: [{ term: expect.stringContaining('胸水') }],
  });
  expect([spans[8]!.question, spans[9]!.attributes]).toEqual(['what is it?', { correction: 'cT1aN0M0' }]);
});

test('the mouse draws, moves an edge, and follows priority, occurrences and the dictionary', async ({
  page,
  context,
}) => {
  const { annotator, id } = await start(
    page,
    context,
    ['右肺上葉に腫瘤。59歳で禁煙。\n胸水あり。その後、胸水は消失。間質性肺炎の疑い。'],
    'ja',
  );
  await select(page, '右肺');
  await page.getByRole('button', { name: '部位' }).click();
  await page.locator('.ed-handle-end').hover();
  await page.mouse.down();
  const { end } = await locate(page, '上葉');
  await page.mouse.move(end.x, end.y + 14, { steps: 3 });
  await page.mouse.up();
  await tag(page, '59歳', 't 5');
  await tag(page, '59歳で禁煙', 'r');
  await expect(page.getByTestId('notice')).toContainText('「禁煙」だけになりました');
  await press(page, '1');
  await tag(page, '胸水', 'd 1 o Enter');
  await select(page, '肺炎');
  await expect(page.getByRole('button', { name: /より長い用語 間質性肺炎/ })).toBeVisible();
  await press(page, 'l d Enter');
  await saved(page);
  expect(await stored(annotator, id)).toBe(
    '<A>右肺上葉</>に腫瘤。<TIMEX3 AGE>59歳</>で<R executed>禁煙</>。\n<D positive>胸水</>あり。その後、<D negative>胸水</>は消失。<D suspicious>間質性肺炎</>の疑い。',
  );

  await page.getByRole('button', { name: /腫瘤.*辞書にある病名/ }).click();
  await press(page, 'd 1 i');
  await page.keyboard.insertText('肺癌');
  await expect(page.getByTestId('hand').getByRole('status')).toContainText('肺癌');
  await press(page, 'Enter');
  await page.getByRole('button', { name: 'XML' }).click();
  await expect(page.getByRole('region', { name: 'XML' })).toContainText(
    /<D certainty="positive" norm="肺癌"[^>]*>腫瘤<\/D>/,
  );
  await page.getByRole('button', { name: 'タグ一覧', exact: true }).click();
  await page.getByLabel('語句で絞り込み').fill('胸水');
  await expect(page.getByRole('region', { name: 'タグ一覧', exact: true }).getByRole('listitem')).toHaveText([
    'D＋胸水',
    'D－胸水',
  ]);
  await page.getByRole('button', { name: /◐|テーマ/ }).click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Shift+Slash');
  await expect(page.getByRole('dialog', { name: 'キー一覧' })).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('keys work under an input method, and its Enter confirms only the composition', async ({ page, context }) => {
  const { annotator, id } = await start(page, context, ['けっせつあり']);
  const browser = await context.newCDPSession(page);
  const processed = (code: string) =>
    browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Process', code, windowsVirtualKeyCode: 229 });
  await select(page, 'けっせつ');
  for (const code of ['KeyD', 'Digit1', 'KeyY']) await processed(code);
  const field = page.getByRole('textbox', { name: 'Typo correction' });
  await expect(field).toBeFocused();
  await browser.send('Input.imeSetComposition', { text: 'けっせつ', selectionStart: 4, selectionEnd: 4 });
  await browser.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await browser.send('Input.insertText', { text: '結節' });
  await expect(field).toBeFocused();
  await press(page, 'Enter');
  await browser.send('Input.imeSetComposition', { text: 'あ', selectionStart: 1, selectionEnd: 1 });
  await saved(page);
  await expect(page.locator('.cm-content')).toHaveText('けっせつあり');
  expect((await readAnnotation(annotator, id)).spans).toMatchObject([
    { tag: 'D', attributes: { certainty: 'positive', correction: '結節' } },
  ]);
});

test('a drag scrolls, and find reaches text that is not drawn', async ({ page, context }) => {
  const lines = Array.from({ length: 400 }, (_, index) => `𠮷${index}行目の所見`);
  const { annotator, id } = await start(page, context, [`${lines.join('\n')}\nｽﾘｶﾞﾗｽ影`]);
  const { start: from } = await locate(page, '2行目');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(700, 760, { steps: 4 });
  await expect(page.locator('.cm-line', { hasText: '𠮷2行目' })).not.toBeInViewport();
  await expect.poll(() => page.locator('.cm-scroller').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(1500);
  await page.mouse.up();
  await press(page, 'f Control+f');
  await page.keyboard.insertText('すりがらす');
  await press(page, 'Escape f');
  await expect(page.locator('.ed-mark', { hasText: 'ｽﾘｶﾞﾗｽ' })).toBeInViewport();
  await saved(page);
  expect(await stored(annotator, id)).toMatch(
    /^𠮷0行目の所見\n𠮷1行目の所見\n𠮷<F>2行目(?:.*\n){30,}.*所見<\/>\n[^<]*<F>ｽﾘｶﾞﾗｽ<\/>影$/u,
  );
});

test('labels of one-character neighbours never collide, and a lead edits the final annotation in place', async ({
  page,
  context,
}) => {
  const lead = await makeProject();
  const [documentId] = await addDocuments(lead, [
    '<TIMEX3 DURATION>1</><T-test scheduled>i</><M-key executed>薬</>。<D positive>痛</>'.repeat(30),
  ]);
  await signIn(context, lead);
  await openEditor(
    page,
    lead,
    `?annotation=${(await finalOf(lead, documentId!)).annotationId}&at=4&back=/projects/${lead.project.id}/my-work`,
  );
  const labels = await page.locator('.ed-mark[data-label]').evaluateAll((marks) =>
    marks.map((mark) => {
      const { left, top } = mark.getClientRects()[0]!;
      return { left, top: Math.round(top), right: left + parseFloat(getComputedStyle(mark, '::before').width) };
    }),
  );
  expect(labels).toHaveLength(120);
  expect(
    labels.filter((label, index) => labels[index + 1]?.top === label.top && labels[index + 1]!.left < label.right),
  ).toEqual([]);
  await press(page, '3 Control+Enter');
  await page.waitForURL(({ pathname }) => pathname.endsWith('/my-work'));
  expect((await finalOf(lead, documentId!)).spans[3]!.attributes).toEqual({ certainty: 'negative' });
});

test('skipping, flagging, and reopening from my work', async ({ page, context }) => {
  const { annotator, documentIds, id } = await start(page, context, ['難しい文書', '山田太郎さん', '右肺に影']);
  await page.getByRole('button', { name: 'Skip' }).click();
  await page.getByRole('button', { name: 'Too hard for me to judge' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Skip' }).click();
  await expect(page.locator('.cm-content')).toHaveText('山田太郎さん');
  expect(await db().annotation.findUnique({ where: { id } })).toMatchObject({
    status: 'skipped',
    skipReason: 'Too hard for me to judge',
  });

  await select(page, '山田太郎');
  await page.getByRole('button', { name: 'Flag personal data' }).click();
  await page.getByRole('button', { name: 'Flag and hide' }).click();
  await expect(page.locator('.cm-content')).toHaveText('右肺に影');
  expect(await db().document.findUnique({ where: { id: documentIds[1] } })).toMatchObject({ flagged: true });

  await press(page, 'Control+Enter');
  await expect(page.getByRole('dialog', { name: 'Nothing is tagged' })).toBeVisible();
  await press(page, 'Escape');
  await expect(page.locator('.cm-content')).toBeFocused();
  await tag(page, '右肺', 'a Control+Enter');
  await expect(page.getByText('No document is waiting for you')).toBeVisible();
  await page.getByRole('link', { name: 'My work' }).click();
  await expect(page.getByRole('row')).toHaveText([/Document/, /Submitted/, /Skipped/, /Hidden for a privacy check/]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('table').getByRole('link').click();
  await expect(page.locator('.cm-content')).toBeFocused();
  await tag(page, '影', 'd');
  await expect(page.getByTestId('notice')).toHaveText('This document is read-only.');
  await page.getByRole('button', { name: 'Reopen to edit' }).click();
  await expect(page.getByRole('button', { name: /Submit and next/ })).toBeVisible();
  await tag(page, '影', 'd 1');
  await saved(page);
  await page.goBack();
  await expect(page.getByRole('table')).toBeVisible();
  await page.goForward();
  await expect.poll(() => painted(page)).toEqual(['A|右肺', 'D＋|影']);
  expect(await stored(annotator, new URL(page.url()).searchParams.get('annotation')!)).toBe(
    '<A>右肺</>に<D positive>影</>',
  );
});

test('suggestions are decided one by one, a rejection lasts, and a lead’s comment opens beside the text', async ({
  page,
  context,
}) => {
  const lead = await makeProject();
  const { text, spans } = inline('<A>右肺</>に<F>一部</><D positive>結節</>、<A>胸水</>と<D positive>気腫</>');
  const [documentId] = await addDocuments(lead, [text.value]);
  const { externalId } = await db().document.findUniqueOrThrow({ where: { id: documentId } });
  await importSuggestions(lead, [{ id: externalId, text: text.value, spans }]);
  const annotator = await makeMember(lead, 'annotator');
  await signIn(context, annotator);
  const id = await openEditor(page, annotator);
  await expect(page.locator('.ed-offer')).toHaveCount(5);
  expect(await accessibilityFaults(page)).toEqual([]);
  const rejection = page.waitForResponse('**/suggestions');
  await press(page, 'Enter x 2 d 3');
  await rejection;
  await saved(page);

  await addComment(lead, id, { text: 'Look again', extent: { start: 0, end: 2 } });
  await page.reload();
  await expect(page.locator('.ed-offer')).toHaveText(['気腫']);
  await expect(page.getByText('Look again')).toBeVisible();
  await press(page, 'Control+Enter');
  await expect(page.getByRole('dialog', { name: '1 suggestion is still undecided' })).toBeVisible();
  await press(page, 'Control+Enter');
  await expect(page.getByText('No document is waiting for you')).toBeVisible();
  expect(await stored(annotator, id)).toBe('<A>右肺</>に一部<D suspicious>結節</>、<D negative>胸水</>と気腫');
});
