// Works the editor as an annotator does, with the mouse and the keyboard.
import { expect, type Page } from '@playwright/test';
import { Text, type Extent } from '@/lib/core/text';
import type { Scope } from '@/lib/server/access/authorize';
import { openAnnotation } from '@/lib/server/editing/open-annotation';
import { showInline } from './inline';

export async function openEditor(page: Page, { project }: Scope, query = ''): Promise<string> {
  await page.goto(`${process.env.SHOKEN_TEST_URL}/projects/${project.id}/annotate${query}`);
  await expect(page.locator('.cm-content')).toBeFocused();
  await page.waitForURL(/annotation=/);
  return new URL(page.url()).searchParams.get('annotation')!;
}

/** Presses each of the keys, which are apart by spaces. */
export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export const saved = (page: Page, state = 'saved') =>
  expect(page.getByTestId('save-state')).toHaveAttribute('data-state', state, { timeout: 45_000 });

/** The annotation on the server, as inline XML. */
export async function stored(scope: Scope, annotationId: string): Promise<string> {
  const { document, spans } = await openAnnotation(scope, annotationId);
  return showInline(new Text(document.text), spans);
}

/** Each span that is painted, as its label and the words under its highlight. */
export function painted(page: Page): Promise<string[]> {
  return page
    .locator('.ed-mark:not(.ed-offer)')
    .evaluateAll((marks) => marks.map((mark) => `${mark.getAttribute('data-label')}|${mark.textContent}`));
}

const drawnText = async (page: Page) => new Text((await page.locator('.cm-line').allTextContents()).join('\n'));

/** Where words are on the screen. An extent counts from the first line that is drawn. */
export async function locate(page: Page, words: string | Extent) {
  const text = await drawnText(page);
  const from = typeof words === 'string' ? text.value.indexOf(words) : text.toUnit(words.start);
  const to = typeof words === 'string' ? from + words.length : text.toUnit(words.end);
  if (from < 0) throw new Error(`The editor does not show "${words as string}"`);
  // A string, because tsx adds helpers to the functions that it compiles, and the page lacks them.
  return page.evaluate<Record<'start' | 'end', { x: number; y: number }>>(`(() => {
    const range = new Range();
    let at = 0;
    for (const line of document.querySelectorAll('.cm-line')) {
      for (const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT); nodes.nextNode(); at += nodes.currentNode.length) {
        const node = nodes.currentNode;
        if (at <= ${from} && ${from} < at + node.length) range.setStart(node, ${from} - at);
        if (at < ${to} && ${to} <= at + node.length) range.setEnd(node, ${to} - at);
      }
      at++;
    }
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
    const [first, last] = [boxes[0], boxes.at(-1)];
    return { start: { x: first.left + 1, y: first.top + first.height / 2 }, end: { x: last.right - 1, y: last.top + last.height / 2 } };
  })()`);
}

/** Drags over words. */
export async function select(page: Page, words: string | Extent): Promise<void> {
  const { start, end } = await locate(page, words);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** Drags over words, then presses keys. */
export async function tag(page: Page, words: string | Extent, keys: string): Promise<void> {
  await select(page, words);
  await press(page, keys);
}
