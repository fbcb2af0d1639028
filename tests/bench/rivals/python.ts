import { execFile, spawn } from 'node:child_process';
import { mkdirSync, openSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '@/lib/server/database/cluster';
import { databaseUrl, onServer } from '@/tests/support/database';

export const PASSWORD = 'bench-password-1';

interface Rival {
  /** The name on PyPI, and the folder that it installs. */
  name: string;
  module: string;
  /** The environment variable that names its Python. */
  variable: string;
  settings: (database: URL, home: string) => Record<string, string>;
  /** Commands that migrate its database and create its user. */
  setUp: string[][];
}

/** A Django application in its own Python environment, on a copy of a database that is migrated once for each version. */
export async function installRival({ name, module, variable, settings, setUp }: Rival, folder: string) {
  const python = process.env[variable];
  if (!python) throw new Error(`${variable} does not name its Python`);
  const home = join(folder, name);
  mkdirSync(home, { recursive: true });
  const run = promisify(execFile);
  const program = (command: string) => join(dirname(python), command);
  const options = (database: string) => ({
    cwd: home,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      NODE_ENV: 'production' as const,
      ...settings(new URL(databaseUrl(database)), home),
    },
  });

  const describe = `from importlib.metadata import distribution as d; d = d('${name}'); print(d.version, d.locate_file('${module}'), sep='\\n')`;
  const [version = '', root = ''] = (await run(python, ['-c', describe])).stdout.split('\n');
  const [database, template] = [`rival_${module}`, `rival_${module}_${version.replace(/\W/g, '_')}`];
  const remove = async () => void (await onServer(`DROP DATABASE IF EXISTS ${database} WITH (FORCE)`));
  await remove();
  if (!(await onServer(`SELECT FROM pg_database WHERE datname = '${template}'`)).rowCount) {
    await onServer(`CREATE DATABASE ${database}`);
    for (const [command, ...words] of setUp) await run(program(command!), words, options(database));
    await onServer(`ALTER DATABASE ${database} RENAME TO ${template}`);
  }
  await onServer(`CREATE DATABASE ${database} TEMPLATE ${template}`);

  const address = `127.0.0.1:${await freePort()}`;
  const log = openSync(join(home, 'log'), 'w');
  const start = (command: string, ...words: string[]) =>
    spawn(program(command), words, { ...options(database), stdio: ['ignore', log, log] }).pid!;
  /** Workers fork from one loaded application, which saves both memory and time to start. */
  const serve = (application: string, workers: number) =>
    start(
      'gunicorn',
      `--bind=${address}`,
      `--workers=${workers}`,
      '--preload',
      '--timeout=0',
      `--chdir=${root}`,
      application,
    );
  return { version, database, url: `http://${address}`, start, serve, remove };
}
