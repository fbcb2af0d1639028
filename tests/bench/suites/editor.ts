import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { newId, type Span } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import type { Scope } from '@/lib/server/access/authorize';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { transaction } from '@/lib/server/database/pool';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import { claimNext } from '@/lib/server/queue/claim-next';
import { signIn } from '@/tests/support/browser';
import { openEditor, saved } from '@/tests/support/editor';
import { makeMember, makeProject, sessionCookie } from '@/tests/support/fixtures';
import { inline } from '@/tests/support/inline';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { withPage } from '../browser';
import { percentile, timed, type Benchmark } from '../figure';

const SIZES = [
  { characters: 1000, spans: 80, open: 40, save: 20 },
  { characters: 20_000, spans: 2000, open: 100, save: 20 },
  { characters: 100_000, spans: 10_000, open: 300, save: 40 },
  { characters: 100_000, spans: 10_000, open: 300, save: 40, oneLine: true },
];
type Size = (typeof SIZES)[number];

/** Five spans, padded to the density of each size. */
const LINE = inline(
  '<TIMEX3 DATE>前回</>と比べて<A>右肺上葉</>の<F>径12mm</>の<D positive>結節影</>は<C>やや増大</>している。',
);
/** Goes to a span, relabels it, moves an edge, deletes it, draws it again and undoes. */
const KEYS = 'Tab d 3 Period x d 1 z Shift+Z Tab f Space Shift+Space ArrowDown'.split(' ');
const KEY_GAP_MS = 120;
/** Fingers press Ctrl a little before Enter, and the editor fetches the next document meanwhile. */
const CHORD_MS = 100;

/** `painted(test)` gives the time just after the first frame in which `test` holds. Keys add their main-thread time to `work`. */
const PROBES = `{
  const afterPaint = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
  };
  window.painted = (test) => new Promise((resolve) => {
    const frame = () => (test() ? afterPaint(resolve) : requestAnimationFrame(frame));
    requestAnimationFrame(frame);
  });
  window.watchKeys = () => {
    window.work = [];
    let began, handled;
    addEventListener('keydown', ({ key }) => {
      if (key === 'Shift') return;
      began = performance.now();
      requestAnimationFrame(() => {
        const frame = performance.now(), handling = handled - began;
        afterPaint((now) => window.work.push(handling + now - frame));
      });
    }, true);
    addEventListener('keydown', () => (handled = performance.now()));
  };
}`;

/** An annotator with `count` drafts of one size. */
async function drafts(page: Page, { characters, spans, oneLine }: Size, count: number) {
  const lead = await makeProject({ suggestionsOn: false });
  const lines = spans / LINE.spans.length;
  const width = Math.floor(characters / lines);
  const text = (LINE.text.value.padEnd(width - 1, 'ほかに特記すべき所見はない。') + (oneLine ? '。' : '\n'))
    .repeat(lines)
    .padEnd(characters, '。');
  const documents = Array.from({ length: count }, (_, index) => ({ id: `report-${index}`, text, spans: [] }));
  await transaction((client) => storeDocuments(client, lead, documents));
  const annotator = await makeMember(lead, 'annotator');
  const ids: string[] = [];
  while (ids.length < count) {
    const id = (await claimNext(annotator, ids))!;
    const shifted = (line: number) =>
      LINE.spans.map((span) => ({
        ...span,
        id: newId(),
        start: span.start + line * width,
        end: span.end + line * width,
      }));
    await saveSteps(annotator, id, [makeStep([], Array.from({ length: lines }, (_, line) => shifted(line)).flat())]);
    ids.push(id);
  }
  await signIn(page.context(), annotator, 'ja');
  return { annotator, ids };
}

/** From a click in My work to the painted spans. The first opening loads the script, and is left out. */
async function openTimes(page: Page, { project }: Scope): Promise<number[]> {
  await page.goto(`${process.env.SHOKEN_TEST_URL}/projects/${project.id}/my-work`, { waitUntil: 'networkidle' });
  const times: number[] = [];
  for (let round = 0; round < 8; round++) {
    await page.locator('table a').waitFor();
    await sleep(500);
    await page.evaluate(`addEventListener('click', ({ timeStamp }) => {
      window.opened = painted(() => document.querySelector('.ed-mark')).then((now) => now - timeStamp);
    }, { once: true, capture: true })`);
    await page.locator('table a').click();
    times.push(await page.evaluate<number>('window.opened'));
    await page.locator('main a[href$="/my-work"]').click();
  }
  return times.slice(1);
}

async function keyTimes(page: Page, annotator: Scope, { characters }: Size, id: string): Promise<number[]> {
  await openEditor(page, annotator, `?annotation=${id}&at=${characters / 10}`);
  await sleep(2000);
  await page.evaluate('watchKeys()');
  for (const key of Array<string[]>(8).fill(KEYS).flat()) {
    await page.keyboard.press(key);
    await sleep(KEY_GAP_MS);
  }
  await saved(page);
  return page.evaluate<number[]>('window.work');
}

/** Whole requests, sign-in check included. Each relabels one span. */
async function saveTimes(annotator: Scope, id: string): Promise<number[]> {
  const { spans } = await readAnnotation(annotator, id);
  const cookie = await sessionCookie(annotator);
  const times: number[] = [];
  for (let round = 0; round < 60; round++) {
    const span: Span = spans[Math.floor((round * spans.length) / 60)]!;
    const steps = [makeStep([span], [{ ...span, tag: 'C', attributes: {} }])];
    const save = async () => {
      const response = await fetch(
        `${process.env.SHOKEN_TEST_URL}/api/projects/${annotator.project.id}/annotations/${id}/steps`,
        {
          method: 'POST',
          headers: { cookie: `${cookie.name}=${cookie.value}` },
          body: JSON.stringify({ steps, activeMs: 500 }),
        },
      );
      if (!(await response.text()).includes('"applied"')) throw new Error('A step was not applied');
    };
    times.push(await timed(save));
  }
  return times;
}

async function nextTimes(page: Page, leadMs: number): Promise<number[]> {
  const { annotator, ids } = await drafts(page, SIZES[0]!, 11);
  await openEditor(page, annotator);
  const times: number[] = [];
  while (times.length < ids.length - 1) {
    await sleep(600);
    await page.evaluate(`{
      const old = document.querySelector('.ed-mark').dataset.id;
      window.next = new Promise((resolve) => addEventListener('keydown', ({ key, timeStamp }) => {
        if (key === 'Enter') painted(() => (document.querySelector('.ed-mark')?.dataset.id ?? old) !== old).then((now) => resolve(now - timeStamp));
      }, true));
      undefined;
    }`);
    await page.keyboard.down('Control');
    await sleep(leadMs);
    await page.keyboard.press('Enter');
    await page.keyboard.up('Control');
    times.push(await page.evaluate<number>('window.next'));
  }
  return times;
}

/** `npm run bench -- editor [CHARACTERS]` */
export const run: Benchmark = (report, [only]) =>
  withPage(768, async (page) => {
    await page.addInitScript(PROBES);
    for (const size of SIZES.filter(({ characters }) => !only || characters === Number(only))) {
      const name = `${size.characters} characters${size.oneLine ? ' on one line' : ''}, ${size.spans} spans`;
      const { annotator, ids } = await drafts(page, size, 1);
      const unit = 'ms';
      report({
        name: `${name}: open, median`,
        value: percentile(await openTimes(page, annotator), 0.5),
        unit,
        atMost: size.open,
      });
      report({
        name: `${name}: key to paint, p95`,
        value: percentile(await keyTimes(page, annotator, size, ids[0]!), 0.95),
        unit,
        atMost: 16,
      });
      report({
        name: `${name}: save, p95`,
        value: percentile(await saveTimes(annotator, ids[0]!), 0.95),
        unit,
        atMost: size.save,
      });
    }
    const scripts = `performance.getEntriesByType('resource').filter(({ name }) => /\\.js(\\?|$)/.test(name)).map((entry) => entry.encodedBodySize)`;
    const bytes = (await page.evaluate<number[]>(scripts)).reduce((sum, size) => sum + size, 0);
    report({ name: 'Compressed script of the page', value: bytes / 1000, unit: 'kB', atLeast: 1, atMost: 300 });
    for (const leadMs of [CHORD_MS, 0]) {
      const value = percentile(await nextTimes(page, leadMs), 0.5);
      report({
        name: `Next document after submit, Ctrl ${leadMs} ms before Enter, median`,
        value,
        unit: 'ms',
        atMost: leadMs ? 40 : undefined,
      });
    }
  });
