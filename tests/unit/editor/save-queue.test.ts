import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ActiveTime, IDLE_MS } from '@/lib/client/editor/active-time';
import type { SaveQueue } from '@/lib/client/save-queue';
import { ShokenError } from '@/lib/core/errors';
import { newId } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { showInline } from '@/tests/support/inline';
import { FakeServer } from './fake-server';

const failure = (code: string, status: number) => new ShokenError(code, { ja: code, en: code }, status);
const offline = failure('offline', 503);
const draw = (tab: SaveQueue, start: number, end: number, tag = 'A') =>
  tab.push(makeStep([], [{ id: newId(), start, end, tag, attributes: {}, origin: 'drawn' }]));
const shown = ({ text, spans }: FakeServer | SaveQueue) => showInline(text, spans);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an edit shows at once, and leaves the browser once it is saved', async () => {
  const server = new FakeServer('右肺に結節');
  const tab = server.tab();
  draw(tab, 0, 2);
  expect([shown(tab), tab.state, server.storage.length]).toEqual(['<A>右肺</>に結節', 'saving', 1]);
  await tab.flush();
  expect([shown(server), tab.state, server.storage.length]).toEqual(['<A>右肺</>に結節', 'saved', 0]);
});

test.each([
  [offline, 'offline'],
  [failure('internal', 500), 'offline'],
  [failure('signed-out', 401), 'signed-out'],
  [failure('forbidden', 403), 'blocked'],
])('edits wait out %s and are saved without being asked', async (error, state) => {
  const server = new FakeServer('右肺に結節');
  const tab = server.tab();
  server.failure = { error };
  draw(tab, 0, 2);
  draw(tab, 3, 5, 'D');
  await vi.advanceTimersByTimeAsync(3000);
  expect([tab.state, tab.unsaved]).toEqual([state, 2]);
  expect([...server.storage.items.values()].join()).not.toMatch(/右肺|結節/);
  server.failure = undefined;
  await vi.advanceTimersByTimeAsync(8000);
  expect([shown(server), tab.state]).toEqual(['<A>右肺</>に<D>結節</>', 'saved']);
});

test('an edit whose answer was lost is applied once by the next visit', async () => {
  const server = new FakeServer('右肺に結節');
  const closed = server.tab();
  server.failure = { error: offline, afterApplying: true };
  draw(closed, 0, 2);
  await closed.flush();
  closed.stop();
  server.failure = undefined;
  const tab = server.tab();
  await tab.flush();
  expect([shown(tab), server.revision, tab.clashes, server.storage.length]).toEqual(['<A>右肺</>に結節', 1, [], 0]);
});

test('two tabs keep edits that do not clash, and a clash outlives a reload until it is dismissed', async () => {
  const server = new FakeServer('右肺に結節');
  const [one, two] = [server.tab(), server.tab()];
  draw(one, 0, 2);
  await one.flush();
  draw(two, 1, 2, 'F');
  draw(two, 3, 5, 'D');
  await two.flush();
  expect(shown(two)).toBe('<A>右肺</>に<D>結節</>');
  const reloaded = server.tab();
  expect(reloaded.clashes.map(({ step }) => step.add[0]!.tag)).toEqual(['F']);
  reloaded.dismiss(reloaded.clashes[0]!);
  expect(server.storage.length).toBe(0);
});

test('a browser that stores nothing still saves, and says that the tab must stay open', async () => {
  const server = new FakeServer('右肺');
  server.storage.setItem = () => {
    throw new Error('quota');
  };
  const tab = server.tab();
  draw(tab, 0, 2);
  expect(tab.atRisk).toBe(true);
  await tab.flush();
  expect([tab.atRisk, shown(server)]).toEqual([false, '<A>右肺</>']);
});

test('whatever fails and whenever the tab closes, every edit lands exactly once', async () => {
  const events = fc.array(fc.constantFrom('draw', 'draw', 'delete', 'drop', 'lose-answers', 'mend', 'wait', 'reload'), {
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(events, async (list) => {
      const server = new FakeServer('あ'.repeat(30));
      let tab = server.tab();
      let edits = 0;
      const wanted = new Set<number>();
      for (const [at, event] of list.entries()) {
        const [first] = tab.spans;
        if (event === 'draw') draw(tab, at, at + 1);
        if (event === 'draw' && wanted.add(at)) edits++;
        if (event === 'delete' && first && wanted.delete(first.start)) {
          tab.push(makeStep([first], []));
          edits++;
        }
        if (event === 'drop' || event === 'lose-answers')
          server.failure = { error: offline, afterApplying: event !== 'drop' };
        if (event === 'mend') server.failure = undefined;
        if (event === 'wait' || event === 'reload') await vi.advanceTimersByTimeAsync(600);
        if (event === 'reload') {
          tab.stop();
          tab = server.tab();
        }
      }
      server.failure = undefined;
      await vi.advanceTimersByTimeAsync(20_000);
      expect(server.spans.map(({ start }) => start)).toEqual([...wanted]);
      expect([server.revision, shown(tab), tab.clashes]).toEqual([edits, shown(server), []]);
    }),
  );
});

test('time at work leaves out breaks, and survives a failed report', async () => {
  const time = new ActiveTime();
  for (const now of [0, 1000, 1001 + IDLE_MS, 1501 + IDLE_MS]) time.touch(now);
  await expect(time.report(() => Promise.reject(offline))).rejects.toBe(offline);
  expect(await time.report((ms) => Promise.resolve(ms))).toBe(1500);
  expect(await time.report((ms) => Promise.resolve(ms))).toBe(0);
});
