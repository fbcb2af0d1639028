import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type BrowserContext, type Page, type Request } from '@playwright/test';
import { findChromium } from '@/tests/support/chromium.js';
import { onServer } from '@/tests/support/database';
import { percentile, timed } from '../figure';
import { Server } from './processes';
import { probes } from './screen';
import type { Archive, Desk, Tool } from './tool';

/** The time limits, in seconds. `step` is for anything that is not timed. */
const LIMITS = { screen: 20, import: 70, export: 30, step: 60 };
/** A row stops repeating after this long, and a warm-up that takes as long is the figure. */
const ROW_MS = 5000;
/** No page can reach beyond this machine. Unlike a route of Playwright's, this leaves the cache on. */
const OFFLINE = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

export class Overrun extends Error {
  constructor(readonly seconds: number) {
    super(`over ${seconds} s`);
  }
}

export interface Choices {
  /** Multiplies the time limits. */
  patience: number;
  /** At most so many repetitions of anything. */
  rounds: number;
  data?: string;
}

/** One tool's server and browser, and the rules of timing that all tools share. */
export class Bench {
  readonly server: Server;
  #browser?: Browser;
  #context?: BrowserContext;
  readonly #requests = new Set<Request>();

  constructor(
    readonly tool: Tool,
    readonly choices: Choices,
  ) {
    this.server = new Server(tool);
  }

  /** A new page. The browser's cache lasts from one to the next. */
  async page({ cookies }: Pick<Desk | Archive, 'cookies'>, { height = 768, timesList = false } = {}): Promise<Page> {
    this.#browser ??= await chromium.launch({ executablePath: findChromium(), args: OFFLINE });
    this.#context ??= await this.#browser.newContext({ locale: 'en' });
    await this.#context.addCookies(cookies.map((cookie) => ({ ...cookie, url: new URL(this.tool.signInUrl).origin })));
    const page = await this.#context.newPage();
    this.#requests.clear();
    const ended = (request: Request) => this.#requests.delete(request);
    page.on('request', (request) => this.#requests.add(request));
    page.on('requestfinished', ended).on('requestfailed', ended);
    page.setDefaultTimeout(LIMITS.step * this.choices.patience * 1000);
    await page.setViewportSize({ width: 1366, height });
    await page.addInitScript(probes(this.tool.screens, timesList));
    return page;
  }

  get pages(): Page[] {
    return this.#context?.pages() ?? [];
  }

  async #isIdle(): Promise<boolean> {
    const [page] = this.pages;
    if (!page || this.#requests.size) return false;
    const idle = page.evaluate<boolean>('new Promise((resolve) => requestIdleCallback(() => resolve(true)))');
    return Promise.race([idle.catch(() => false), sleep(500, false)]);
  }

  /** Throws an Overrun at the limit. The work goes on until `stop()`. */
  async within<T>(limit: keyof typeof LIMITS, work: Promise<T>): Promise<T> {
    const seconds = LIMITS[limit] * this.choices.patience;
    const done = new AbortController();
    const late = sleep(seconds * 1000, undefined, done).then(async () => {
      // Waiting for what will never come says nothing about a tool's speed.
      if (limit === 'step') throw new Error(`Setting up took over ${seconds} s`);
      throw (await this.#isIdle()) ? new Error('The page is idle, and does not show the result') : new Overrun(seconds);
    });
    return Promise.race([work, late]).finally(() => done.abort());
  }

  /** The median of up to `rounds` figures, after one that warms up. */
  async median(rounds: number, measure: (round: number) => Promise<number>): Promise<number> {
    const warmUp = await measure(0);
    if (warmUp > ROW_MS) return warmUp;
    const figures: number[] = [];
    for (let spent = 0; figures.length < Math.min(rounds, this.choices.rounds) && spent < ROW_MS;)
      spent += await timed(async () => figures.push(await measure(figures.length + 1)));
    return percentile(figures, 0.5);
  }

  async stop(): Promise<void> {
    await this.server.stop();
    await onServer(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = '${this.tool.database}' AND state = 'active'`);
    await this.closeBrowser();
  }

  async closeBrowser(): Promise<void> {
    await this.#browser?.close();
    this.#browser = this.#context = undefined;
  }
}
