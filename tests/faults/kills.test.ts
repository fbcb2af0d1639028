import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { checkSpans } from '@/lib/core/rules';
import { byPosition } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { loadSpans } from '@/lib/server/annotations/span-rows';
import { db } from '@/lib/server/database/client';
import { pool, sql } from '@/lib/server/database/pool';
import { seededRandom } from '@/lib/tagger/hash';
import { addDocuments, makeMember, makeProject } from '@/tests/support/fixtures';
import { Crowd, IMPORT_SIZE } from './crowd';
import {
  clientOf,
  clusterUrl,
  eventually,
  isAlive,
  lookInto,
  postgresPid,
  REPORT,
  serve,
  storedSteps,
  temporaryFolder,
  workerPid,
} from './site';

const SEED = Number(process.env.SHOKEN_FAULT_SEED ?? 2020);
const KILLS = Number(process.env.SHOKEN_FAULT_KILLS ?? 50);

test(`after ${KILLS} kills, every acknowledged step is there once, and imports are whole or absent`, async () => {
  const folder = temporaryFolder();
  let server = await serve({ SHOKEN_DATA: folder });
  await lookInto(clusterUrl(folder));
  const lead = await makeProject({ suggestionsOn: false, doubleShare: 0.3 });
  await addDocuments(lead, ['<A>肺</>', ...Array<string>(4000).fill(REPORT)]);

  const crowd = new Crowd(lead.project.id);
  for (let n = 0; n < 16; n++) {
    const [client, random] = [await clientOf(await makeMember(lead, 'annotator'), server), seededRandom(SEED + n + 1)];
    crowd.add(() => crowd.annotate(client, random));
  }
  for (const job of ['import', 'import', 'export', 'export'] as const) {
    const client = await clientOf(lead, server);
    crowd.add(() => crowd[job](client));
  }

  const kill = (pid: number) => isAlive(pid) && process.kill(pid, 'SIGKILL');
  const postgresProcesses = (type: string) =>
    eventually(() =>
      sql<{ pid: number }>(pool(), 'SELECT pid FROM pg_stat_activity WHERE backend_type LIKE $1', [type]),
    );
  const killApp = async () => {
    await server.stop('SIGKILL');
    server = await serve({ SHOKEN_DATA: folder }, '--port', new URL(server.url).port);
  };
  const killWorker = async () => {
    // Where it can, it strikes in the middle of a job.
    for (
      let tries = 0;
      tries < 60 &&
      !(await db()
        .job.count({ where: { status: 'running' } })
        .catch(() => 0));
      tries++
    )
      await sleep(50);
    await eventually(() => expect(kill(workerPid(server))).toBe(true));
  };
  const killPostgres = async () => {
    const children = await postgresProcesses('%');
    for (const pid of [postgresPid(folder)!, ...children.map(({ pid }) => pid)]) kill(pid);
  };
  const killPostmaster = () => eventually(() => expect(kill(postgresPid(folder)!)).toBe(true));
  const killLogWriter = async () => (await postgresProcesses('walwriter')).forEach(({ pid }) => kill(pid));
  const blows = [killApp, killApp, killWorker, killWorker, killPostgres, killPostmaster, killLogWriter];

  const random = seededRandom(SEED);
  for (let done = 0; done < KILLS && !crowd.faults.length; done++) {
    const saves = crowd.saves;
    await eventually(() =>
      expect(crowd.saves > saves + 16 || crowd.faults.length > 0, server.log().slice(-3000)).toBe(true),
    );
    await sleep(random() * 800);
    await blows[Math.floor(random() * blows.length)]!();
  }
  await crowd.stop();
  expect(crowd.faults, server.log().slice(-3000)).toEqual([]);
  await eventually(async () => expect(await db().job.count({ where: { kind: 'import', endedAt: null } })).toBe(0));

  const annotations = await db().annotation.findMany({ include: { document: { select: { text: true } } } });
  const spans = await loadSpans(
    pool(),
    annotations.map(({ id }) => id),
  );
  for (const { id, kind, status, revision, spanCount, document } of annotations) {
    const stored = spans.get(id)!;
    expect(checkSpans(lead.guideline, new Text(document.text), stored)).toEqual([]);
    expect(stored).toHaveLength(spanCount);
    if (kind !== 'annotator') continue;
    const work = crowd.work.get(id)!;
    expect(await storedSteps(id)).toEqual(work.steps);
    expect(stored).toMatchObject(work.spans.toSorted(byPosition));
    expect([revision, status !== 'draft']).toEqual([work.steps.length, work.submitted]);
  }
  expect(annotations.filter(({ kind }) => kind === 'annotator')).toHaveLength(crowd.work.size);
  const unsettled = await sql(
    pool(),
    `SELECT d.id FROM "Document" d JOIN "Annotation" a ON a."documentId" = d.id AND a.kind = 'annotator' GROUP BY d.id
     HAVING count(*) <> d.claimed OR d.claimed > d.needed OR (d.status = 'open') <> (count(*) < d.needed)`,
  );
  expect(unsettled).toEqual([]);

  let whole = 0;
  for (const [name, acknowledged] of crowd.imports) {
    const document = { externalId: { startsWith: `${name}/` } };
    const stored = await db().annotation.count({ where: { document, kind: 'final', spanCount: 40 } });
    expect(await db().document.count({ where: document })).toBe(stored);
    expect(acknowledged ? [IMPORT_SIZE] : [0, IMPORT_SIZE]).toContain(stored);
    whole += stored / IMPORT_SIZE;
  }
  expect(await db().import.count()).toBe(whole);
  const { saves, exports, outages } = crowd;
  console.log({ saves, imports: crowd.imports.size, whole, exports, outages });
  expect(Math.min(saves, whole, exports, outages)).toBeGreaterThan(0);
});
