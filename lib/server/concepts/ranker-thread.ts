import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { packagePath } from '@/lib/package-root';
import { projectBankVersions } from '../banks/load-bank';
import type { Call, RankerCalls, Reply } from './ranker-calls';

/** A ranker in a thread of its own, so that neither indexing nor ranking holds up a request. */
class RankerThread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (reply: Omit<Reply, 'id'>) => void>();
  #sent = 0;
  #retired = false;
  ended = false;

  constructor(versions: string[]) {
    this.#worker = new Worker(packagePath('dist', 'threads', 'ranker.js'), { workerData: versions, execArgv: [] })
      .on('message', (reply: Reply) => this.#waiting.get(reply.id)?.(reply))
      .on('error', (error) => this.#end(error))
      .on('exit', () => this.#end(new Error("the ranker's thread ended")));
  }

  call<Name extends keyof RankerCalls>(
    name: Name,
    ...values: Parameters<RankerCalls[Name]>
  ): Promise<Awaited<ReturnType<RankerCalls[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = this.#sent++;
      this.#waiting.set(id, ({ result, error }) => {
        this.#waiting.delete(id);
        this.#rest();
        if (error) reject(error);
        else resolve(result as Awaited<ReturnType<RankerCalls[Name]>>);
      });
      this.#worker.ref();
      this.#worker.postMessage({ id, name, values } satisfies Call);
    });
  }

  /** Ends the thread once it has answered what it was asked. */
  retire(): void {
    this.#retired = true;
    this.#rest();
  }

  /** An idle thread keeps no command from exiting. */
  #rest(): void {
    if (this.#waiting.size > 0) return;
    if (this.#retired) void this.#worker.terminate();
    else this.#worker.unref();
  }

  #end(error: Error): void {
    this.ended = true;
    for (const settle of this.#waiting.values()) settle({ error });
  }
}

/** Projects with the same banks share a thread. Past this many, the one unused the longest is ended. */
const MOST_THREADS = 6;

/** Next's bundles each hold a copy of this module. */
const shared = globalThis as {
  shokenRankers?: { threads: LRUCache<string, RankerThread>; banksOf: Map<number, string> };
};

function threadFor(projectId: number, versions: string[]): RankerThread {
  const { threads, banksOf } = (shared.shokenRankers ??= {
    threads: new LRUCache<string, RankerThread>({ max: MOST_THREADS, dispose: (thread) => thread.retire() }),
    banksOf: new Map<number, string>(),
  });
  const [key, former] = [versions.join(), banksOf.get(projectId)];
  banksOf.set(projectId, key);
  if (former !== undefined && former !== key && ![...banksOf.values()].includes(former)) threads.delete(former);
  let thread = threads.get(key);
  if (!thread || thread.ended) threads.set(key, (thread = new RankerThread(versions)));
  return thread;
}

/** Calls the ranker of a project's banks as they are now. The first call after a change waits for the index. */
export async function askRanker<Name extends keyof RankerCalls>(
  projectId: number,
  name: Name,
  ...values: Parameters<RankerCalls[Name]>
) {
  return threadFor(projectId, await projectBankVersions(projectId)).call(name, ...values);
}
