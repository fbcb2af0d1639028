import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { newId, type Mark } from '@/lib/core/spans';
import { makeStep } from '@/lib/core/steps';
import { saveSteps } from '@/lib/server/annotations/save-steps';
import { db } from '@/lib/server/database/client';
import { freePort } from '@/lib/server/database/cluster';
import { openDatabase } from '@/lib/server/database/open';
import { transaction } from '@/lib/server/database/pool';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import { claimNext } from '@/lib/server/queue/claim-next';
import manifest from '@/package.json';
import { createDatabase } from '@/tests/support/database';
import { makeMember, makeProject, sessionCookie } from '@/tests/support/fixtures';
import { spawnShoken } from '@/tests/support/server';
import { countActions, readReplay } from '../suites/replay';
import { Api } from './api';
import { countSpans, fileOf } from './documents';
import { press } from './screen';
import { PAGE_ROWS, type Tool } from './tool';

const drawing = (marks: readonly Mark[]) =>
  makeStep(
    [],
    marks.map((mark) => ({ ...mark, id: newId(), origin: 'drawn' })),
  );

/** The rivals train no model, so the timed projects train none. */
const plainProject = () => makeProject({ suggestionsOn: false });

export async function shoken(): Promise<Tool> {
  const database = await createDatabase();
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  Object.assign(process.env, { DATABASE_URL: database.url, SHOKEN_TEST_URL: url });
  const close = await openDatabase();

  return {
    version: manifest.version,
    database: new URL(database.url).pathname.slice(1),
    remove: () => close().then(database.drop),
    file: (documents) => fileOf(documents, 'jsonl'),
    screens: { row: 'main tbody a', text: '.cm-line', span: '.ed-mark:not(.ed-offer)' },
    signInUrl: `${url}/sign-in`,
    spawn() {
      const child = spawnShoken({ DATABASE_URL: database.url }, ['serve', '--port', port]);
      for (const stream of [child.stdout, child.stderr]) stream.resume();
      return [child.pid!];
    },
    submitKeys: ['Control+Enter'],
    async label(page, { tag }, drag) {
      await drag();
      await press(page, guideline.tag(tag)!.key.toLowerCase());
    },
    async actions(page, data, reports) {
      const { answers, offers } = await readReplay(data, 'rr-ja', reports);
      const { actions, spans, wrong } = await countActions(page, answers, offers);
      if (wrong) throw new Error(`${wrong} spans differ from the answers`);
      return actions / spans;
    },
    async desk(documents) {
      const lead = await plainProject();
      const untagged = documents.map((document) => ({ ...document, spans: [] }));
      await transaction((client) => storeDocuments(client, lead, untagged));
      const annotator = await makeMember(lead, 'annotator');
      const drafts: string[] = [];
      for (const { spans } of documents.filter(({ spans }) => spans.length)) {
        drafts.push((await claimNext(annotator, drafts))!);
        await saveSteps(annotator, drafts.at(-1)!, [drawing(spans)]);
      }
      const api = new Api(`${url}/api/projects/${lead.project.id}`, [await sessionCookie(annotator)]);
      const saver = (id: string) => (mark: Mark) =>
        api.bytes('POST', `/annotations/${id}/steps`, { steps: [drawing([mark])], activeMs: 500 });
      return {
        cookies: api.cookies,
        listUrl: `${url}/projects/${lead.project.id}/my-work`,
        queueUrl: `${url}/projects/${lead.project.id}/annotate`,
        savers: () => Promise.resolve(drafts.map(saver)),
        countSpans: () => db().span.count({ where: { projectId: lead.project.id, kind: 'annotator' } }),
      };
    },
    async archive() {
      const lead = await plainProject();
      const api = new Api(`${url}/api/projects/${lead.project.id}`, [await sessionCookie(lead)]);
      return {
        cookies: api.cookies,
        listUrl: `${url}/projects/${lead.project.id}/documents`,
        import: (file) => api.bytes('POST', '/imports?name=corpus.jsonl&wait=3600', file),
        async export() {
          const content = await api.bytes('GET', '/export?format=jsonl');
          const lines = () => content.toString().trim().split('\n');
          return () => Promise.resolve(countSpans(lines().map((line) => JSON.parse(line) as TaggedDocument)));
        },
        async search(text) {
          let [hits, from]: [number, unknown] = [0, undefined];
          do {
            const body: object = { query: { text }, limit: PAGE_ROWS - hits, from };
            const found = await api.json<{ hits: unknown[]; next?: unknown }>('POST', '/search', body);
            [hits, from] = [hits + found.hits.length, found.next];
          } while (from && hits < PAGE_ROWS);
          return hits;
        },
      };
    },
  };
}
