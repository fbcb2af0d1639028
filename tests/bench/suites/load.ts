// load [SECONDS=300] [ANNOTATORS=200]: annotators each save every 4 seconds, while imports and training run back to back.
import { setTimeout as sleep } from 'node:timers/promises';
import { makeStep } from '@/lib/core/steps';
import type { Scope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { transaction } from '@/lib/server/database/pool';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import type { Opening } from '@/lib/server/editing/open-annotation';
import { enqueue, readJob } from '@/lib/server/jobs/jobs';
import { SYSTEM } from '@/lib/server/access/actor';
import { seededRandom } from '@/lib/tagger/hash';
import { makeMember, makeProject, sessionCookie } from '@/tests/support/fixtures';
import { diseaseAt, HttpClient } from '@/tests/support/http-client';
import startInstallation from '@/tests/support/installation';
import { corpus } from '../corpus';
import { percentile, timed, type Benchmark } from '../figure';

const SAVE_EVERY = 4000;
const SAVES_PER_DOCUMENT = 40;
const IMPORTED = 5000;

const clientOf = async (who: Scope) => new HttpClient([process.env.SHOKEN_TEST_URL!], await sessionCookie(who));

export const run: Benchmark = async (report, [seconds = '300', annotators = '200']) => {
  const stop = await startInstallation();
  try {
    const lead = await makeProject();
    const projectId = lead.project.id;
    const documents = [...corpus(5000)].map((document, n) => (n < 500 ? document : { ...document, spans: [] }));
    await transaction((client) => storeDocuments(client, lead, documents));
    const leader = await clientOf(lead);
    const desks: { client: HttpClient; opening: Opening }[] = [];
    for (let n = 0; n < Number(annotators); n++) {
      const client = await clientOf(await makeMember(lead, 'annotator'));
      desks.push({ client, opening: (await client.next(projectId))! });
    }
    const file = [...corpus(IMPORTED)].map((document) => JSON.stringify(document)).join('\n');

    const end = Date.now() + Number(seconds) * 1000;
    const random = seededRandom(2020);
    const [saves, turns]: [number[], number[]] = [[], []];
    const errors: unknown[] = [];
    const note = (error: unknown) => void errors.push(error);

    // Saves are due by the clock and timed from then, so that a slow answer cannot thin the load or hide the wait.
    const annotate = async ({ client, opening }: (typeof desks)[number]) => {
      let { annotationId } = opening;
      let count = Math.floor(random() * SAVES_PER_DOCUMENT);
      for (let due = Date.now() + random() * SAVE_EVERY; due < end; due += SAVE_EVERY) {
        await sleep(Math.max(0, due - Date.now()));
        await client.save(projectId, annotationId, makeStep([], [diseaseAt(4 * count++)])).catch(note);
        saves.push(Date.now() - due);
        if (count < SAVES_PER_DOCUMENT) continue;
        const turn = async () => {
          await client.submit(projectId, annotationId);
          ({ annotationId } = (await client.next(projectId))!);
        };
        turns.push(await timed(() => turn().catch(note)));
        count = 0;
      }
    };
    const repeat = async (work: (round: number) => Promise<unknown>) => {
      let rounds = 0;
      while (Date.now() < end) await work(rounds++).catch(note);
      return rounds;
    };
    const importing = repeat((round) =>
      leader.call(
        'POST',
        `/projects/${projectId}/imports?name=load.jsonl&wait=3600`,
        file.replaceAll('"report-', `"import-${round}-`),
      ),
    );
    // A project of its own, where the model can be dropped so that every round trains from nothing.
    const taught = await makeProject();
    await transaction((client) => storeDocuments(client, taught, documents.slice(0, 500)));
    const training = repeat(async () => {
      await db().taggerModel.deleteMany({ where: { projectId: taught.project.id } });
      const id = await enqueue(taught, 'learn', {}, { background: true });
      while (['queued', 'running'].includes((await readJob(SYSTEM, id)).status)) await sleep(500);
    });
    const [imports, trainings] = await Promise.all([importing, training, ...desks.map(annotate)]);

    for (const error of errors.slice(0, 5)) console.error(error);
    const stored = await db().step.count({ where: { annotation: { projectId, kind: 'annotator' } } });
    report({ name: `saves by ${annotators} annotators in ${seconds} s`, value: saves.length });
    report({ name: `imports of ${IMPORTED} documents meanwhile`, value: imports, atLeast: 1 });
    report({ name: 'rounds of training meanwhile', value: trainings, atLeast: 1 });
    report({ name: 'errors', value: errors.length, atMost: 0 });
    report({ name: 'failed jobs', value: await db().job.count({ where: { status: 'failed' } }), atMost: 0 });
    report({ name: 'saves missing from the database', value: saves.length - stored, atMost: 0 });
    report({ name: 'save, median', value: percentile(saves, 0.5), unit: 'ms' });
    report({ name: 'save, p95', value: percentile(saves, 0.95), unit: 'ms', atMost: 100 });
    report({ name: 'save, p99', value: percentile(saves, 0.99), unit: 'ms' });
    report({ name: 'submit and open the next document, p95', value: percentile(turns, 0.95), unit: 'ms' });
  } finally {
    await stop();
  }
};
