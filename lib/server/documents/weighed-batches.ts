import { setImmediate } from 'node:timers/promises';

/** About what a document costs in memory, in characters. */
export const weightOf = (characters: number, spans: number): number => 200 + characters + 60 * spans;

/** Batches of about the same weight, so that long documents take no more memory than short ones. */
export async function* weighedBatches<T>(
  items: AsyncIterable<T> | Iterable<T>,
  weigh: (item: T) => number,
  most: number,
): AsyncGenerator<T[]> {
  let [batch, weight] = [[] as T[], 0];
  for await (const item of items) {
    batch.push(item);
    if ((weight += weigh(item)) < most) continue;
    yield batch;
    [batch, weight] = [[], 0];
  }
  if (batch.length) yield batch;
}

/** Lets the database's answers in between items. Otherwise it would wait, idle, for as long as they take to make. */
export async function* unhurried<T>(items: AsyncIterable<T>): AsyncGenerator<T> {
  for await (const item of items) {
    yield item;
    await setImmediate();
  }
}

/** Maps in order, one call at a time, each running while the next item is made and the last result is used. */
export async function* mapAhead<T, R>(items: AsyncIterable<T>, map: (item: T) => Promise<R>): AsyncGenerator<R> {
  let running: Promise<R> | undefined;
  let settled: Promise<unknown> | undefined;
  try {
    for await (const item of items) {
      const done = running && [await running];
      running = map(item);
      settled = running.catch(() => {});
      if (done) yield* done;
    }
    if (running) yield await running;
  } finally {
    await settled;
  }
}
