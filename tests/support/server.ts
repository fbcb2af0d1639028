import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface RunningServer {
  url: string;
  /** The link that creates the first admin, if there is none. */
  setupLink: Promise<string>;
  process: ChildProcess;
  /** Its log so far. */
  log: () => string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** Starts `shoken serve` on the production build, on a free port unless `options` name one. */
export async function startServer(
  env: Record<string, string | undefined>,
  ...options: string[]
): Promise<RunningServer> {
  const child = spawn(process.execPath, ['bin/shoken.js', 'serve', '--port', '0', ...options], {
    env: { ...process.env, DATABASE_URL: undefined, SHOKEN_DATABASE: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const exited = once(child, 'exit');
  const lines = createInterface(child.stdout);
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve) => lines.on('line', (line) => pattern.test(line) && resolve(pattern.exec(line)![0])));
  const setupLink = printed(/http\S+#\S+/);
  const url = await Promise.race([printed(/http\S+/), exited.then(() => undefined)]);
  if (!url) throw new Error(`The server did not start:\n${log}`);
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    await exited;
  };
  return { url, setupLink, process: child, log: () => log, stop };
}
