import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { spawnShoken, whenServing } from '@/tests/support/server';
import { runMainJob } from './main-job';

const outside = fs.mkdtempSync(join(tmpdir(), 'shoken-package-'));
const home = join(outside, 'home');
const guard = join(outside, 'record-hosts.cjs');
const root = process.getuid?.() === 0;
const nobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));

beforeAll(() => {
  fs.chmodSync(outside, 0o755);
  fs.copyFileSync('tests/package/record-hosts.cjs', guard);
  fs.mkdirSync(home);
  fs.writeFileSync(join(home, 'package.json'), '{}');
  // `SHOKEN_TEST_PACKAGE` names something else to install, such as a git URL.
  const given = process.env.SHOKEN_TEST_PACKAGE;
  if (!given) execFileSync('npm', ['pack', '--loglevel=error', '--pack-destination', outside]);
  const source =
    given ??
    join(
      outside,
      fs.readdirSync(outside).find((name) => name.endsWith('.tgz'))!,
    );
  execFileSync('npm', ['install', '--prefer-offline', '--no-audit', '--loglevel=error', source], { cwd: home });
});
afterAll(() => fs.rmSync(outside, { recursive: true }));

const cases = (root ? ['an ordinary user', 'root'] : ['an ordinary user']).flatMap((who) =>
  ['installed', 'packaged'].map((programs) => [who, programs]),
);

test.each(cases)(
  'as %s, with the %s PostgreSQL, it runs the main job and contacts no other host',
  async (who, programs) => {
    const user = root && who !== 'root' ? { uid: nobody('-u'), gid: nobody('-g') } : undefined;
    const folder = fs.mkdtempSync(join(outside, 'user-'));
    if (user) fs.chownSync(folder, user.uid, user.gid);
    // Root's home is closed to `nobody`, who runs PostgreSQL.
    fs.chmodSync(home, who === 'root' ? 0o700 : 0o755);
    const env = {
      HOME: folder,
      SHOKEN_DATA: join(folder, 'data'),
      SHOKEN_POSTGRES: programs === 'packaged' ? programs : undefined,
      CACHE_DIRECTORY: join(outside, 'cache'),
      NODE_OPTIONS: `--require ${guard}`,
      SHOKEN_TEST_HOSTS: join(folder, 'hosts'),
    };
    const bin = join(home, 'node_modules/.bin/shoken');
    const server = await whenServing(spawnShoken(env, ['serve', '--port', '0'], { bin, cwd: folder, ...user }));
    onTestFinished(async () => void (await server.stop()));
    await runMainJob(server);
    expect(await server.stop()).toBe(0);
    expect(server.log()).not.toMatch(/"level":[56]0/);
    expect(new Set(fs.readFileSync(env.SHOKEN_TEST_HOSTS, 'utf8').trim().split('\n'))).toEqual(new Set(['127.0.0.1']));
    const started = fs.readFileSync(join(env.SHOKEN_DATA, 'postgres/cluster/postmaster.opts'), 'utf8');
    expect(started.split(' ')[0]!.includes(outside), started).toBe(programs === 'packaged');
  },
);
