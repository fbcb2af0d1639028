import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { holdCluster } from '@/lib/server/database/open';
import { runShoken } from '@/tests/support/server';
import {
  annotatorAtWork,
  clientOf,
  clusterUrl,
  eventually,
  lookInto,
  postgresPid,
  REPORT,
  serve,
  storedSteps,
  temporaryFolder,
} from './site';

const importPath = (projectId: number) => `/projects/${projectId}/imports?name=${randomBytes(4).toString('hex')}.txt`;

/** A way to the database that can be cut. */
async function relayTo(url: string) {
  const sockets = new Set<Socket>();
  let open = true;
  const relay = createServer((near) => {
    if (!open) return void near.resetAndDestroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  return {
    url: Object.assign(new URL(url), { port: (relay.address() as AddressInfo).port }).href,
    setOpen: (value: boolean) => {
      open = value;
      if (!open) for (const socket of sockets) socket.destroy();
    },
  };
}

test('a lost database is named as the cause, and work resumes when it is back', async () => {
  const { url, release } = await holdCluster(temporaryFolder());
  onTestFinished(release);
  const relay = await relayTo(url);
  const server = await serve({ DATABASE_URL: relay.url });
  await lookInto(url);
  const { lead, client, annotationId, acknowledged, save } = await annotatorAtWork(server);
  await save();

  relay.setOpen(false);
  await expect(save()).rejects.toThrow('503 database-unavailable: The database cannot be reached');
  await expect(client.call('GET', '/health/ready')).rejects.toMatchObject({ status: 503 });
  await expect(client.call('GET', '/auth/csrf')).rejects.toMatchObject({ status: 503 });
  await expect(client.call('POST', '/links/describe', { secret: 'x' })).rejects.toMatchObject({ status: 503 });
  expect((await fetch(`${server.url}/api/health/live`)).status).toBe(200);
  expect(await runShoken({ DATABASE_URL: relay.url }, 'user', 'list')).toMatchObject({
    code: 1,
    error: expect.stringMatching(/^shoken: Cannot connect to PostgreSQL/) as string,
  });

  relay.setOpen(true);
  await save();
  expect(await storedSteps(annotationId)).toEqual(acknowledged);
  expect(await (await clientOf(lead, server)).call('POST', importPath(lead.project.id), '胸水')).toMatchObject({
    added: 1,
  });
  expect(server.log()).not.toContain(REPORT.slice(0, 4));
});

test('a full disk is named as the cause, and work resumes when there is room', async ({ skip }) => {
  const disk = join(temporaryFolder(), 'disk');
  mkdirSync(disk);
  skip(
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m,mode=700', 'tmpfs', disk]).status !== 0,
    'it takes the right to mount a tmpfs',
  );
  onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
  const server = await serve({ SHOKEN_DATA: disk });
  await lookInto(clusterUrl(disk));
  const { lead, annotationId, acknowledged, save } = await annotatorAtWork(server);
  const leader = await clientOf(lead, server);
  const ballast = join(disk, 'ballast');
  const fill = () =>
    expect(() => {
      for (let megabytes = 0; megabytes < 200; megabytes++) appendFileSync(ballast, Buffer.alloc(2 ** 20));
    }).toThrow('ENOSPC');
  const full = "507 disk-full: The server's disk is full";

  fill();
  await expect(leader.call('POST', importPath(lead.project.id), randomBytes(2 ** 21).toString('hex'))).rejects.toThrow(
    full,
  );
  await expect(async () => {
    for (let saves = 0; saves < 2000; saves++) await save();
  }).rejects.toThrow(full);
  // PostgreSQL stops when its log finds no room, and may be unable to start again.
  process.kill(postgresPid(disk)!, 'SIGKILL');
  await expect(save()).rejects.toThrow(full);

  rmSync(ballast);
  await eventually(save);
  expect(await storedSteps(annotationId)).toEqual(acknowledged);
  expect(await leader.call('POST', importPath(lead.project.id), '胸水')).toMatchObject({ added: 1 });
});
