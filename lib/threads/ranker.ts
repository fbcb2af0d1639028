// Indexes one set of banks, and answers calls until it is ended.
import { setImmediate as pause } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Ranker } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';
import { streamBank } from '@/lib/server/banks/load-bank';
import { rankerCalls, type Call, type Reply } from '@/lib/server/concepts/ranker-calls';
import { closePool } from '@/lib/server/database/pool';
import { log } from '@/lib/server/log';

async function buildRanker(versions: string[]): Promise<Ranker> {
  const banks = await Promise.all(versions.map(streamBank));
  await closePool();
  return new Ranker([loadStarterBank(), ...banks.filter((bank) => bank !== undefined)]);
}

/** Calls are answered between the steps. */
async function calibrate(ranker: Ranker): Promise<void> {
  for (const steps = ranker.calibration(); !steps.next().done;) await pause();
  if (process.env.SHOKEN_RANK_WITH_ENCODER !== '1') return;
  const { addEncoder } = await import('@/lib/server/banks/ranker-encoder');
  await addEncoder(ranker).catch((error: unknown) =>
    log.warn({ err: error }, 'concepts are ranked without the encoder'),
  );
}

const ranker = await buildRanker(workerData as string[]);
const calls = rankerCalls(ranker, calibrate(ranker));

async function answer({ id, name, values }: Call): Promise<Reply> {
  try {
    return { id, result: await (calls[name] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { id, error: error as Error };
  }
}
parentPort!.on('message', (call: Call) => void answer(call).then((reply) => parentPort!.postMessage(reply)));
