import { once } from 'node:events';
import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeStep } from '@/lib/core/steps';
import { sessionCookie } from '@/tests/support/fixtures';
import { diseaseAt } from '@/tests/support/http-client';
import { runShoken, spawnShoken, whenServing } from '@/tests/support/server';
import {
  annotatorAtWork,
  clusterUrl,
  eventually,
  isAlive,
  lookInto,
  postgresPid,
  serve,
  storedSteps,
  temporaryFolder,
  workerPid,
} from './site';

const modeOf = (path: string) => (statSync(path).mode & 0o777).toString(8);

test('a shutdown lets a save finish, Ctrl+C stops everything, and the next start has the work', async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  const env = { SHOKEN_DATA: folder };
  const server = await serve(env);
  expect(modeOf(folder)).toBe('700');
  await lookInto(clusterUrl(folder));
  const { scope, annotationId } = await annotatorAtWork(server);
  const { name, value } = await sessionCookie(scope);
  const saving = request(`${server.url}/api/projects/${scope.project.id}/annotations/${annotationId}/steps`, {
    method: 'POST',
    headers: { cookie: `${name}=${value}`, expect: '100-continue' },
  });
  await once(saving, 'continue');
  const stopped = server.stop();
  await eventually(() => expect(fetch(`${server.url}/api/health/live`)).rejects.toThrow());
  const step = makeStep([], [diseaseAt(0)]);
  const [response] = (await once(saving.end(JSON.stringify({ steps: [step] })), 'response')) as [IncomingMessage];
  expect(response.resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
  expect(postgresPid(folder)).toBeUndefined();

  const again = await whenServing(spawnShoken(env, ['serve', '--port', '0'], { detached: true }));
  onTestFinished(async () => void (await again.stop()));
  expect((await fetch(`${again.url}/api/health/ready`)).status).toBe(200);
  await lookInto(clusterUrl(folder));
  expect(await storedSteps(annotationId)).toEqual([step.id]);
  // A terminal signals the whole process group.
  process.kill(-again.process.pid!, 'SIGINT');
  expect(await once(again.process, 'exit')).toEqual([0, null]);
  expect([isAlive(workerPid(again)), postgresPid(folder)]).toEqual([false, undefined]);
});

test('a start that was killed leaves nothing in the way of the next', async () => {
  const folder = temporaryFolder();
  const env = { SHOKEN_DATA: folder };
  const first = spawnShoken(env, ['serve', '--port', '0']);
  await eventually(() => statSync(join(folder, 'postgres/draft/PG_VERSION')));
  first.kill('SIGKILL');

  const second = await serve(env);
  const left = postgresPid(folder);
  await eventually(() => expect(workerPid(second)).toBeGreaterThan(0));
  await second.stop('SIGKILL');
  await eventually(() => expect(isAlive(workerPid(second))).toBe(false));
  const third = await serve(env, '--no-worker');
  expect(postgresPid(folder)).toBe(left);
  const pidFile = join(folder, 'postgres/cluster/postmaster.pid');
  const stale = readFileSync(pidFile, 'utf8').replace(/^\d+/, `${process.pid}`);
  await third.stop();
  expect(postgresPid(folder)).toBeUndefined();

  // After a power cut, another program may have PostgreSQL's old process id.
  writeFileSync(pidFile, stale);
  expect(await runShoken(env, 'user', 'list')).toMatchObject({ code: 0 });
});
