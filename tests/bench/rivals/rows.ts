import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { TaggedDocument } from '@/lib/core/document';
import type { Mark } from '@/lib/core/spans';
import { onServer } from '@/tests/support/database';
import { corpus } from '../corpus';
import { timed } from '../figure';
import { COUNTER, HEIGHT, readReports } from '../suites/replay';
import type { Bench } from './bench';
import { countSpans, freeMarks, heading, NEW_TAG, newMark, report, SIZES, type Size } from './documents';
import { drag, press, settle, shows, timeToPaint } from './screen';
import { PAGE_ROWS } from './tool';

export interface Row {
  name: string;
  unit: 'ms' | 'saves/s' | 'MB' | 'actions';
  /** The most that Shoken may cost, as a share of the better rival's cost. */
  target: number;
}

/** Rows that share a set-up. `measure` yields their figures in order. */
export interface Group {
  rows: Row[];
  measure: (bench: Bench) => AsyncGenerator<number>;
}

const CLIENTS = { count: 50, warmUpMs: 2000, timedMs: 5000 };
const REPLAYED_REPORTS = 3;
/** A tool that takes longer to leave a document gets a new browser. */
const LEAVING = { timeout: 5000 };
/** doccano's list leads nowhere until it has fetched its project, a second after loading. */
const LIST_MS = 1500;

const row = (name: string, unit: Row['unit'] = 'ms', target = 0.5): Row => ({ name, unit, target });
const reports = (count: number) => Array.from({ length: count }, (_, number) => report(SIZES.small, number));
const untagged = (documents: TaggedDocument[]) => documents.map((document) => ({ ...document, spans: [] }));

function check(what: string, found: number, expected: number): void {
  if (found !== expected) throw new Error(`${found} ${what}, not ${expected}`);
}

/** Makes a span with the mouse and keys, and gives the time until it is painted. */
async function label(bench: Bench, page: Page, text: string, mark: Mark, last?: Mark): Promise<number> {
  const count = `probe.spans('${mark.tag === NEW_TAG ? NEW_TAG : ''}')`;
  const before = await page.evaluate<number>(count);
  const act = () => bench.tool.label(page, mark, () => drag(page, text, mark), last);
  return bench.within('screen', timeToPaint(page, `${count} > ${before}`, act));
}

function submit(bench: Bench, page: Page, next: string): Promise<number> {
  const act = async () => {
    for (const key of bench.tool.submitKeys) await settle(page).then(() => press(page, key));
  };
  return bench.within('screen', timeToPaint(page, shows(next), act));
}

async function openQueue(bench: Bench, documents: TaggedDocument[], height?: number) {
  const desk = await bench.within('step', bench.tool.desk(untagged(documents)));
  const page = await bench.page(desk, { height });
  await page.goto(desk.queueUrl);
  await page.locator(bench.tool.screens.text).first().waitFor();
  await settle(page);
  return { desk, page };
}

const start: Group = {
  rows: [row('Start, until the sign-in page is served')],
  async *measure(bench) {
    yield bench.median(3, async () => {
      await bench.server.stop();
      return timed(() => bench.server.start());
    });
  },
};

const saves: Group = {
  rows: [
    row(`Saves from ${CLIENTS.count} clients`, 'saves/s'),
    row('Memory after those saves', 'MB'),
    row('Save a span'),
  ],
  async *measure(bench) {
    const documents = reports(CLIENTS.count + 1);
    const desk = await bench.within('step', bench.tool.desk(documents));
    const marks = freeMarks(documents[0]!);
    const [alone, ...savers] = await desk.savers();
    const unused = savers.map(() => marks.values());
    let saved = 0;
    /** Gives the saves a second, counting those that are under way at the end. */
    const load = async (milliseconds: number) => {
      const [before, began] = [saved, performance.now()];
      const client = async (save: (typeof savers)[number], index: number) => {
        while (performance.now() - began < milliseconds) {
          const { value: mark } = unused[index]!.next();
          if (!mark) throw new Error('A document has no room for more spans');
          await save(mark);
          saved++;
        }
      };
      await bench.within('step', Promise.all(savers.map(client)));
      return (1000 * (saved - before)) / (performance.now() - began);
    };
    await load(CLIENTS.warmUpMs);
    const rate = await load(CLIENTS.timedMs);
    const megabytes = bench.server.megabytes();
    check('spans are stored', await desk.countSpans(), countSpans(documents) + saved);
    yield rate;
    yield megabytes;
    yield bench.median(40, (round) => timed(() => alone!(marks[round]!)));
  },
};

function editor(size: Size, target?: number): Group {
  const name = `${size.characters} characters, ${size.spans} spans`;
  return {
    rows: [row(`Open, ${name}`, 'ms', target), row(`Label to paint, ${name}`, 'ms', target)],
    async *measure(bench) {
      const { screens } = bench.tool;
      const document = report(size);
      const desk = await bench.within('step', bench.tool.desk([document]));
      let page = await bench.page(desk);
      const goBack = async () => {
        await page.goBack(LEAVING);
        await page
          .locator(screens.span)
          .first()
          .waitFor({ state: 'detached', ...LEAVING });
        await page.locator(screens.row).waitFor(LEAVING);
        return true;
      };
      yield bench.median(5, async (round) => {
        if (!round || !(await goBack().catch(() => false))) {
          if (round) page = await bench.closeBrowser().then(() => bench.page(desk));
          await page.goto(desk.listUrl);
          await page.locator(screens.row).waitFor();
          await sleep(LIST_MS);
        }
        await settle(page);
        const click = () => page.locator(screens.row).click({ timeout: 0 });
        return bench.within('screen', timeToPaint(page, `document.querySelector('${screens.span}')`, click));
      });
      const markOf = (round: number) => newMark(heading(0).length + 5 * round, 2);
      yield bench.median(5, async (round) => {
        await bench.within('screen', settle(page));
        return label(bench, page, document.text, markOf(round), round ? markOf(round - 1) : undefined);
      });
    },
  };
}

const next: Group = {
  rows: [row('Submit, to the next document')],
  async *measure(bench) {
    const documents = reports(8);
    const { page } = await openQueue(bench, documents);
    // A span that breaks no rule of the guideline.
    const mark = { ...newMark(heading(0).length, 2), tag: 'A' };
    yield bench.median(5, async (round) => {
      // The last document's span may outlast its text.
      await page.waitForFunction('probe.spans() === 0');
      await settle(page);
      await label(bench, page, documents[round]!.text, mark, round ? mark : undefined);
      return submit(bench, page, heading(round + 1));
    });
  },
};

function project(count: number): Group {
  return {
    rows: ['Import', 'Document list', 'Search', 'Export'].map((name) => row(`${name}, ${count} documents`)),
    async *measure(bench) {
      const { tool } = bench;
      const warmUp = await tool.archive();
      await bench.within('step', warmUp.import(await tool.file([...corpus(100)])).then(warmUp.export));
      const documents = [...corpus(count)];
      const [file, archive] = [await tool.file(documents), await tool.archive()];
      await onServer('CHECKPOINT');
      yield bench.within(
        'import',
        timed(() => archive.import(file)),
      );

      // What autovacuum would do within the minute.
      await onServer('ANALYZE', tool.database);
      const page = await bench.page(archive, { timesList: true });
      yield bench.median(3, async () => {
        await page.goto(archive.listUrl, { waitUntil: 'commit' });
        const time = await bench.within('screen', page.evaluate<number>('probe.listed'));
        await settle(page);
        return time;
      });
      await page.close();

      // Half of the searches find a few documents, and half fill a page.
      const search = async (words: string) => {
        const hits = documents.filter(({ text }) => text.includes(words)).length;
        let found = 0;
        const time = await bench.within(
          'screen',
          timed(async () => (found = await archive.search(words))),
        );
        // Shoken counts each place in a document as a hit.
        if (found < Math.min(hits, PAGE_ROWS)) throw new Error(`${found} hits in ${hits} documents`);
        return time;
      };
      yield bench.median(7, async (round) => ((await search(`${777 + round}`)) + (await search('原発性肺癌'))) / 2);

      const began = performance.now();
      const countExported = await bench.within('export', archive.export());
      const time = performance.now() - began;
      check('spans are exported', await countExported(), countSpans(documents));
      yield time;
    },
  };
}

const actions: Group = {
  rows: [row('Actions for each span', 'actions')],
  async *measure(bench) {
    const { data, rounds } = bench.choices;
    if (!data) throw new Error('It needs --data');
    const count = Math.min(REPLAYED_REPORTS, rounds);
    if (bench.tool.actions) {
      yield bench.tool.actions(await bench.page({ cookies: [] }, { height: HEIGHT }), data, count);
      return;
    }
    const answers = (await readReports(data, 'rr-ja', 'test')).slice(0, count);
    const documents = [...answers, ...reports(1)];
    const { desk, page } = await openQueue(bench, documents, HEIGHT);
    await page.evaluate(COUNTER);
    let [total, last]: [number, Mark?] = [0];
    for (const [index, { text, spans }] of answers.entries()) {
      await page.evaluate('window.actions = 0');
      for (const mark of spans) {
        await label(bench, page, text, mark, last);
        last = mark;
      }
      total += await page.evaluate<number>('window.actions');
      await submit(bench, page, documents[index + 1]!.text.slice(0, 60));
      await sleep(500);
    }
    check('spans are stored', await desk.countSpans(), countSpans(answers));
    yield total / countSpans(answers);
  },
};

/** In the order of the run. Imports come last, so that the database's work after them disturbs little. */
export const GROUPS: Record<string, Group> = {
  start,
  saves,
  small: editor(SIZES.small),
  next,
  actions,
  medium: editor(SIZES.medium),
  large: editor(SIZES.large, 0.1),
  thousand: project(1000),
  'ten-thousand': project(10_000),
};
