import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mark } from '@/lib/core/spans';
import { bytesSource, readBytes } from '@/lib/formats/source';
import { zipEntries } from '@/lib/formats/unzip';
import { Api, formWith } from './api';
import { fileOf, labelOf, LABELS } from './documents';
import { installRival, PASSWORD } from './python';
import { settle } from './screen';
import { PAGE_ROWS, type Tool } from './tool';

const POLL_MS = 100;
const TASK = 'SequenceLabeling';

export async function doccano(folder: string): Promise<Tool> {
  const { version, database, url, start, serve, remove } = await installRival(
    {
      name: 'doccano',
      module: 'backend',
      variable: 'SHOKEN_DOCCANO_PYTHON',
      settings: ({ href }, home) => ({
        DJANGO_SETTINGS_MODULE: 'config.settings.production',
        STANDALONE: 'True',
        SECRET_KEY: PASSWORD,
        DOCCANO_HOME: home,
        MEDIA_ROOT: join(home, 'media'),
        DATABASE_URL: `${href}?sslmode=disable`,
      }),
      setUp: [
        ['doccano', 'init'],
        ['doccano', 'createuser', '--username', 'lead', '--password', PASSWORD],
      ],
    },
    folder,
  );
  const api = new Api(url);
  const file: Tool['file'] = (documents) => fileOf(documents, 'doccano');

  /** Imports and exports are queued. Gives the task's id when it has ended. */
  async function runTask(path: string, body: object): Promise<string> {
    const { task_id: id } = await api.json<{ task_id: string }>('POST', path, body);
    while (!(await api.json<{ ready: boolean }>('GET', `/v1/tasks/status/${id}`)).ready) await sleep(POLL_MS);
    return id;
  }

  async function createProject() {
    if (!api.cookies.length) await api.bytes('POST', '/v1/auth/login/', { username: 'lead', password: PASSWORD });
    const settings = { name: 'Reports', description: 'Reports', project_type: TASK, resourcetype: `${TASK}Project` };
    const { id } = await api.json('POST', '/v1/projects', settings);
    const path = `/v1/projects/${id}`;
    const labels = new Map<string, number>();
    for (const [text, key] of LABELS)
      labels.set(text, (await api.json('POST', `${path}/span-types`, { text, suffix_key: key })).id);
    return {
      path,
      labels,
      cookies: api.cookies,
      listUrl: `${url}/projects/${id}/dataset`,
      queueUrl: `${url}/projects/${id}/sequence-labeling?page=1`,
      async import(content: Buffer) {
        const upload = await api.bytes('POST', '/v1/fp/process/', formWith('filepond', 'corpus.jsonl', content));
        const columns = { column_data: 'text', column_label: 'label', encoding: 'utf_8' };
        await runTask(`${path}/upload`, { format: 'JSONL', task: TASK, uploadIds: [upload.toString()], ...columns });
      },
      examples: async (query: string) =>
        (await api.json<{ results: { id: number }[] }>('GET', `${path}/examples?${query}`)).results,
    };
  }

  return {
    version,
    database,
    remove,
    file,
    screens: {
      row: 'tbody td:last-child button:last-child',
      text: '.annotation-text text[id*=":"][style*="white-space"]',
      span: '.annotation-text circle + text',
    },
    signInUrl: `${url}/`,
    // `doccano webserver` is this very gunicorn, but listens on every address.
    spawn: () => [serve('config.wsgi', 2 * availableParallelism() + 1), start('doccano', 'task')],
    submitKeys: ['Enter', 'ArrowRight'],
    async label(page, mark, drag, last) {
      // A label stays chosen. A click on it is one action, as its key would be, and does not depend on the focus.
      if (!last || labelOf(last) !== labelOf(mark)) {
        await page.locator('.v-chip-group .v-chip', { hasText: new RegExp(`^\\s*${labelOf(mark)}\\s`) }).click();
        if (await page.evaluate('scrollY')) await page.evaluate('scrollTo(0, 0)').then(() => settle(page));
      }
      await drag();
    },
    async desk(documents) {
      const project = await createProject();
      await project.import(await file(documents));
      const paths = (await project.examples(`limit=${documents.length}`)).map(
        ({ id }) => `${project.path}/examples/${id}/spans`,
      );
      const saver = (path: string) => (mark: Mark) =>
        api.bytes('POST', path, {
          label: project.labels.get(mark.tag),
          start_offset: mark.start,
          end_offset: mark.end,
        });
      return {
        ...project,
        savers: () => Promise.resolve(paths.map(saver)),
        countSpans: async () => (await Promise.all(paths.map((path) => api.json<object[]>('GET', path)))).flat().length,
      };
    },
    async archive() {
      const project = await createProject();
      return {
        ...project,
        async export() {
          const id = await runTask(`${project.path}/download`, { format: 'JSONL', exportApproved: false });
          const zip = await api.bytes('GET', `${project.path}/download?taskId=${id}`);
          return async () => {
            const [entry] = await zipEntries(bytesSource('export.zip', zip));
            const lines = (await readBytes(entry!)).toString().trim().split('\n');
            return lines.flatMap((line) => (JSON.parse(line) as { label: unknown[] }).label).length;
          };
        },
        search: async (words) => (await project.examples(`limit=${PAGE_ROWS}&q=${encodeURIComponent(words)}`)).length,
      };
    },
  };
}
