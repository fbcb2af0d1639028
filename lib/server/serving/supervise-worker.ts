import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '@/lib/package-root';
import { log } from '../log';

/** Keeps a worker process running until `signal` aborts, and resolves when it has ended. */
export async function superviseWorker(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const child = fork(packagePath('bin', 'shoken.js'), ['worker', '--supervised']);
    const stop = () => child.kill();
    signal.addEventListener('abort', stop);
    log.info({ worker: child.pid }, 'worker started');
    await once(child, 'exit');
    signal.removeEventListener('abort', stop);
    await sleep(1000, undefined, { signal }).catch(() => {});
  }
}
