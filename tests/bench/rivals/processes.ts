// Reads /proc, so the benchmark runs on Linux only.
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Tool } from './tool';

const START_SECONDS = 120;

/** A process may end at any time, and then reads as empty. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function withDescendants(roots: number[]): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, parent: Number(/^PPid:\s*(\d+)/m.exec(readProc(pid, 'status'))?.[1]) }));
  const found = new Set(roots);
  for (const known of found) for (const { pid, parent } of parents) if (parent === known) found.add(pid);
  return [...found];
}

const isRunning = (pid: number) => /^State:\s*[^Z\s]/m.test(readProc(pid, 'status'));

/** A tool's processes. */
export class Server {
  #pids: number[] = [];

  constructor(readonly tool: Tool) {}

  /** Resolves when the sign-in page is served. */
  async start(): Promise<void> {
    if (this.#pids.length) return;
    this.#pids = this.tool.spawn();
    const signal = AbortSignal.timeout(START_SECONDS * 1000);
    while (!(await fetch(this.tool.signInUrl, { signal }).catch(() => undefined))?.ok) {
      if (signal.aborted || !this.#pids.every(isRunning)) throw new Error('The server did not start');
      await sleep(20);
    }
  }

  /** Django loads its views at each worker's first request, so every worker is given one. */
  async warmUp(): Promise<void> {
    const load = async () => (await fetch(this.tool.signInUrl)).arrayBuffer();
    await Promise.all(Array.from({ length: 8 * availableParallelism() }, load));
  }

  /** Proportional set size, so that pages which forked workers share count once. */
  megabytes(): number {
    const sizes = withDescendants(this.#pids).map((pid) => /^Pss:\s*(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1]);
    return sizes.reduce((sum, size) => sum + Number(size ?? 0), 0) / 1024;
  }

  /** Ends them at once, whatever they are doing. */
  async stop(): Promise<void> {
    const pids = withDescendants(this.#pids.splice(0));
    for (const pid of pids) if (isRunning(pid)) process.kill(pid, 'SIGKILL');
    while (pids.some(isRunning)) await sleep(20);
  }
}
