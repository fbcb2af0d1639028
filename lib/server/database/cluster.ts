import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { ShokenError } from '@/lib/core/errors';
import { serverMessages } from '@/lib/i18n/server';
import { findPrograms, type Owner } from './programs';

const SETTINGS = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
shared_buffers = 256MB
work_mem = 32MB
max_wal_size = 2GB
random_page_cost = 1.1
jit = off
# Statements and error details may quote documents.
log_min_error_statement = panic
log_error_verbosity = terse
log_checkpoints = off
`;

/** `preferred` if it is free, or else any free port. */
export async function freePort(preferred = 0): Promise<number> {
  const server = createServer().listen(preferred, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (preferred) return freePort();
    throw error;
  }
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A private PostgreSQL cluster in a data folder, on loopback, with a generated password. */
export class Cluster {
  readonly #home: string;
  /** PostgreSQL refuses to run as root, so under root it runs as `nobody`. */
  readonly #owner?: Owner;
  /** The home as PostgreSQL names it. `nobody` cannot enter root's folders, so it is handed the open folder. */
  readonly #inside: string;
  #programs?: string;

  constructor(dataFolder: string) {
    this.#home = this.#inside = join(dataFolder, 'postgres');
    fs.mkdirSync(this.#home, { recursive: true, mode: 0o700 });
    fs.chmodSync(this.#home, 0o700);
    if (process.getuid?.() !== 0) return;
    const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
    this.#owner = { uid: id('-u'), gid: id('-g') };
    fs.chownSync(this.#home, this.#owner.uid, this.#owner.gid);
    if (process.platform === 'linux') this.#inside = '/proc/self/fd/3';
  }

  /** Keeps other processes from starting or stopping the cluster during `work`. */
  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    const retries = { retries: 1200, factor: 1, minTimeout: 100 };
    const release = await lockfile.lock(this.#home, { stale: 5000, retries, onCompromised: () => {} });
    try {
      return await work();
    } finally {
      await release().catch(() => {});
    }
  }

  /** Creates, starts or adopts the cluster, and gives its URL. It keeps its port where it can, and with `samePort` always. */
  async start({ samePort = false } = {}): Promise<string> {
    const created = fs.existsSync(join(this.#home, 'cluster'));
    this.#programs ??= await findPrograms(created ? Number(this.#read('cluster/PG_VERSION')) : undefined, this.#owner);
    if (!created) await this.#create();
    this.#dropStalePid();
    if (!(await this.#run('pg_ctl', ['status', '-D', `${this.#inside}/cluster`]))) {
      const last = Number(this.#read('port'));
      const port = samePort ? last : await freePort(last);
      if (port !== last) this.#write('port', `${port}`);
      await this.#control('start', '-o', `-p ${port}`, '-l', `${this.#inside}/log`, '-t', '600');
    }
    return `postgresql://shoken:${this.#read('password')}@127.0.0.1:${this.#read('port')}/postgres`;
  }

  stop(): Promise<void> {
    return this.#control('stop', '-m', 'fast');
  }

  /** PostgreSQL takes any process with its old id for itself: a zombie, or another program after a container's restart. */
  #dropStalePid(): void {
    const file = 'cluster/postmaster.pid';
    if (process.platform !== 'linux' || !fs.existsSync(join(this.#home, file))) return;
    let status: string;
    try {
      status = fs.readFileSync(`/proc/${parseInt(this.#read(file))}/stat`, 'utf8');
    } catch {
      return;
    }
    if (!/^\d+ \(post(?:gres|master)\) [^Z]/.test(status)) fs.rmSync(join(this.#home, file), { force: true });
  }

  /** Under another name first, so that an interrupted start leaves no half-made cluster. */
  async #create(): Promise<void> {
    const draft = join(this.#home, 'draft');
    fs.rmSync(draft, { recursive: true, force: true });
    this.#write('password', randomBytes(24).toString('hex'));
    this.#write('port', '0');
    const characters = { darwin: 'en_US.UTF-8', win32: 'en-US' }[process.platform as string] ?? 'C.UTF-8';
    const options = ['-U', 'shoken', '-A', 'scram-sha-256', '-E', 'UTF8', '--locale=C', `--lc-ctype=${characters}`];
    const paths = ['-D', `${this.#inside}/draft`, `--pwfile=${this.#inside}/password`];
    if (!(await this.#run('initdb', [...options, ...paths]))) this.#fail('initdb');
    fs.appendFileSync(join(draft, 'postgresql.conf'), SETTINGS);
    fs.renameSync(draft, join(this.#home, 'cluster'));
  }

  async #control(action: string, ...options: string[]): Promise<void> {
    if (!(await this.#run('pg_ctl', [action, '-s', '-D', `${this.#inside}/cluster`, ...options]))) this.#fail('pg_ctl');
  }

  async #run(program: string, options: string[]): Promise<boolean> {
    if (!fs.existsSync(join(this.#home, 'log'))) this.#write('log', '');
    const log = fs.openSync(join(this.#home, 'log'), 'a');
    const home = this.#owner ? [fs.openSync(this.#home, 'r')] : [];
    const child = spawn(join(this.#programs!, program), options, {
      ...this.#owner,
      cwd: '/',
      stdio: ['ignore', 'ignore', log, ...home],
    });
    for (const descriptor of [log, ...home]) fs.closeSync(descriptor);
    return (await once(child, 'exit'))[0] === 0;
  }

  #fail(program: string): never {
    const output = this.#read('log').split('\n').slice(-8).join('\n');
    throw new ShokenError('postgres-failed', serverMessages.postgresFailed(program, output));
  }

  #read(name: string): string {
    return fs.readFileSync(join(this.#home, name), 'utf8').trim();
  }

  #write(name: string, content: string): void {
    fs.writeFileSync(join(this.#home, name), content, { mode: 0o600 });
    if (this.#owner) fs.chownSync(join(this.#home, name), this.#owner.uid, this.#owner.gid);
  }
}
