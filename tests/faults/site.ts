// What the fault tests share. Each test has servers, a cluster and a folder of its own, and they go when it ends.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { makeStep } from '@/lib/core/steps';
import { Cluster } from '@/lib/server/database/cluster';
import { db } from '@/lib/server/database/client';
import { closePool } from '@/lib/server/database/pool';
import { log } from '@/lib/server/log';
import { addDocuments, makeMember, makeProject, sessionCookie } from '@/tests/support/fixtures';
import { diseaseAt, HttpClient } from '@/tests/support/http-client';
import { startServer, type RunningServer } from '@/tests/support/server';

export const REPORT = '右肺上葉に結節を認める。胸水はない。縦隔リンパ節の腫大はない。';

/** Tries until `check` stops throwing. */
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

/** The id of a private cluster's main process, unless it has shut down. */
export function postgresPid(folder: string): number | undefined {
  const file = join(folder, 'postgres/cluster/postmaster.pid');
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8')) : undefined;
}

export const workerPid = (server: RunningServer) => Number([...server.log().matchAll(/"worker":(\d+)/g)].at(-1)?.[1]);

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'shoken-faults-'));
  onTestFinished(async () => {
    if (postgresPid(folder)) {
      const cluster = new Cluster(folder);
      await cluster.start();
      await cluster.stop();
    }
    rmSync(folder, { recursive: true });
  });
  return folder;
}

export async function serve(...args: Parameters<typeof startServer>): Promise<RunningServer> {
  const server = await startServer(...args);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

export function clusterUrl(folder: string): string {
  const read = (name: string) => readFileSync(join(folder, 'postgres', name), 'utf8');
  return `postgresql://shoken:${read('password')}@127.0.0.1:${read('port')}/postgres`;
}

/** Points this process's fixtures at a database, without keeping its cluster running. */
export async function lookInto(url: string): Promise<void> {
  // These tests drop its connections on purpose.
  log.level = 'error';
  await closePool();
  process.env.SHOKEN_DATABASE = url;
  onTestFinished(closePool);
}

export const clientOf = async (who: { userId: string }, ...servers: { url: string }[]) =>
  new HttpClient(
    servers.map(({ url }) => url),
    await sessionCookie(who),
  );

/** An annotator with one document open. Each `save` adds a span or removes it, and sends a failed step again. */
export async function annotatorAtWork(...servers: { url: string }[]) {
  const lead = await makeProject({ suggestionsOn: false });
  await addDocuments(lead, [REPORT]);
  const scope = await makeMember(lead, 'annotator');
  const client = await clientOf(scope, ...servers);
  const { annotationId } = (await client.next(lead.project.id))!;
  const acknowledged: string[] = [];
  let step = makeStep([], [diseaseAt(5)]);
  const save = async () => {
    await client.save(lead.project.id, annotationId, step);
    acknowledged.push(step.id);
    step = makeStep(step.add, step.remove);
  };
  return { lead, scope, client, annotationId, acknowledged, save };
}

export async function storedSteps(annotationId: string): Promise<string[]> {
  return (await db().step.findMany({ where: { annotationId }, orderBy: { revision: 'asc' } })).map(({ id }) => id);
}
