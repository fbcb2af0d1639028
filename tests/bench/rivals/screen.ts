// Works and times a tool's screens. Only the selectors differ between tools.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Extent } from '@/lib/core/text';
import type { Screens } from './tool';

const PAUSE_MS = 300;
/** Between one movement of a quick hand and the next. */
const HAND_MS = 100;

/**
 * `painted(test)` gives the time from the last key or click, or else from the start of navigation, until just after the
 * first frame in which `test` holds. A string, because tsx adds helpers to functions, and the page lacks them.
 */
export const probes = ({ row, text, span }: Screens, timesList: boolean) => `{
  let input = 0;
  for (const type of ['keydown', 'mouseup']) addEventListener(type, ({ timeStamp }) => (input = timeStamp), true);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const painted = (test) => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - input);
    const frame = () => (test() ? port2.postMessage(0) : requestAnimationFrame(frame));
    requestAnimationFrame(frame);
  });
  const top = (element) => element.getBoundingClientRect().top;
  // A scroller that recycles its rows keeps them in any order, and the spare ones far above the page.
  const lines = () => all('${text}').filter((line) => top(line) > -5000).sort((a, b) => top(a) - top(b));
  window.probe = {
    painted,
    listed: ${timesList} && painted(() => document.querySelector('${row}')),
    spans: (label = '') => all('${span}').filter((one) => (one.dataset.label ?? one.textContent).includes(label)).length,
    text: () => lines().map((line) => line.textContent).join('').replace(/\\s/g, ''),
    box(index) {
      for (const line of lines()) {
        for (const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT); nodes.nextNode(); ) {
          for (const { index: at } of nodes.currentNode.data.matchAll(/\\S/g)) {
            if (index--) continue;
            const range = new Range();
            range.setStart(nodes.currentNode, at);
            range.setEnd(nodes.currentNode, at + 1);
            return range.getBoundingClientRect().toJSON();
          }
        }
      }
    },
  };
}`;

/** Lets the page finish what it is doing, as a person's pause would. */
export async function settle(page: Page): Promise<void> {
  await sleep(PAUSE_MS);
  await page.evaluate('new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: 2000 }))');
}

/** Milliseconds from the last input of `act` until the page is painted with the expression `test` true. */
export async function timeToPaint(page: Page, test: string, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate(`void (probe.result = probe.painted(() => ${test}))`);
  await act();
  return page.evaluate<number>('probe.result');
}

/** An expression that holds when the editor shows a text that starts so. */
export const shows = (start: string) => `probe.text().startsWith(${JSON.stringify(start.replace(/\s/g, ''))})`;

/** Presses a key, or a modifier and a key as in `Control+Enter`. */
export async function press(page: Page, chord: string): Promise<void> {
  const [key, modifier] = chord.split('+').reverse();
  if (modifier) await page.keyboard.down(modifier);
  await sleep(HAND_MS);
  await page.keyboard.press(key!);
  if (modifier) await page.keyboard.up(modifier);
}

/** Drags over an extent. Tools draw white space in their own ways, so only other characters are counted. */
export async function drag(page: Page, text: string, { start, end }: Extent): Promise<void> {
  const before = (offset: number) => Array.from(text).slice(0, offset).join('').replace(/\s/g, '').length;
  const [first, last] = await page.evaluate<[DOMRect, DOMRect]>(
    `[probe.box(${before(start)}), probe.box(${before(end) - 1})]`,
  );
  await page.mouse.move(first.left + 1, first.top + first.height / 2);
  await page.mouse.down();
  await sleep(HAND_MS);
  await page.mouse.move(last.right - 1, last.top + last.height / 2, { steps: 2 });
  await page.mouse.up();
}
