import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

type Env = Record<string, string | undefined>;

export interface RunningServer {
  url: string;
  /** The link that creates the first admin, if there is none. */
  setupLink: Promise<string>;
  process: ChildProcess;
  /** Its log so far. */
  log: () => string;
  /** Gives its exit code. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

/** Runs a command of the checkout, or of the package whose `bin` is given, apart from this process's database. */
export function spawnShoken(
  env: Env,
  words: string[],
  { bin = resolve('bin/shoken.js'), ...options }: SpawnOptions & { bin?: string } = {},
) {
  return spawn(process.execPath, [bin, ...words], {
    ...options,
    env: { ...process.env, DATABASE_URL: undefined, SHOKEN_DATABASE: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}

export async function runShoken(env: Env, ...words: string[]) {
  const child = spawnShoken(env, words);
  const [out, error] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code: child.exitCode, out, error };
}

/** Waits until a `shoken serve` is ready. */
export async function whenServing(child: ReturnType<typeof spawnShoken>): Promise<RunningServer> {
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const exited = once(child, 'exit');
  const lines = createInterface(child.stdout);
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve) => lines.on('line', (line) => pattern.test(line) && resolve(pattern.exec(line)![0])));
  const setupLink = printed(/http\S+#\S+/);
  const url = await Promise.race([printed(/http[^\s,]+/), exited.then(() => undefined)]);
  if (!url) throw new Error(`The server did not start:\n${log}`);
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    await exited;
    return child.exitCode;
  };
  return { url, setupLink, process: child, log: () => log, stop };
}

/** Starts `shoken serve` on the production build, on a free port unless `options` name one. */
export function startServer(env: Env, ...options: string[]): Promise<RunningServer> {
  return whenServing(spawnShoken(env, ['serve', '--port', '0', ...options]));
}
