import { availableParallelism } from 'node:os';
import type { Mark } from '@/lib/core/spans';
import { Api, formWith } from './api';
import { fileOf, labelOf, LABELS } from './documents';
import { installRival, PASSWORD } from './python';
import { PAGE_ROWS, type Tool } from './tool';

const EMAIL = 'lead@example.test';
const CONFIG = `<View>
  <Labels name="label" toName="text">
    ${Array.from(LABELS, ([label, key]) => `<Label value="${label}" hotkey="${key}"/>`).join('')}
  </Labels>
  <Text name="text" value="$text"/>
</View>`;

interface Task {
  id: number;
  annotations: { id: number; result: object[] }[];
  drafts: { result: object[] }[];
}

const resultOf = ({ start, end, tag }: Mark) => ({
  id: `new${start}`,
  from_name: 'label',
  to_name: 'text',
  type: 'labels',
  value: { start, end, labels: [tag] },
});
const countResults = (tasks: Task[]) =>
  tasks.reduce((sum, { drafts, annotations }) => sum + ((drafts[0] ?? annotations[0])?.result.length ?? 0), 0);

export async function labelStudio(folder: string): Promise<Tool> {
  const { version, database, url, serve, remove } = await installRival(
    {
      name: 'label-studio',
      module: 'label_studio',
      variable: 'SHOKEN_LABEL_STUDIO_PYTHON',
      settings: ({ username, password, hostname, port, pathname }, home) => ({
        DJANGO_SETTINGS_MODULE: 'label_studio.core.settings.label_studio',
        LABEL_STUDIO_BASE_DATA_DIR: home,
        DJANGO_DB: 'default',
        POSTGRE_USER: username,
        POSTGRE_PASSWORD: password,
        POSTGRE_HOST: hostname,
        POSTGRE_PORT: port,
        POSTGRE_NAME: pathname.slice(1),
        COLLECT_ANALYTICS: 'false',
        SENTRY_DSN: '',
        FRONTEND_SENTRY_DSN: '',
        LATEST_VERSION_CHECK: 'false',
        FEATURE_FLAGS_OFFLINE: 'true',
      }),
      setUp: [['label-studio', 'init', 'first', '--quiet', '--username', EMAIL, '--password', PASSWORD]],
    },
    folder,
  );
  const api = new Api(url);
  const file: Tool['file'] = (documents) =>
    fileOf(
      documents.map((document) => ({
        ...document,
        spans: document.spans.map((span) => ({ ...span, tag: labelOf(span), attributes: {} })),
      })),
      'label-studio',
    );

  async function createProject() {
    if (!api.cookies.length) {
      await api.bytes('GET', '/user/login/');
      const form = new URLSearchParams({ email: EMAIL, password: PASSWORD, csrfmiddlewaretoken: api.csrf });
      await api.bytes('POST', '/user/login/', form);
    }
    const { id } = await api.json('POST', '/api/projects', { title: 'Reports', label_config: CONFIG });
    return {
      id,
      cookies: api.cookies,
      listUrl: `${url}/projects/${id}/data`,
      import: (content: Buffer) =>
        api.json<{ task_ids: number[] }>(
          'POST',
          `/api/projects/${id}/import?return_task_ids=true`,
          formWith('file', 'corpus.json', content),
        ),
    };
  }

  return {
    version,
    database,
    remove,
    file,
    screens: {
      row: '.lsf-table-row .lsf-table__cell:nth-child(2)',
      text: '.lsf-richtext__container',
      span: '.htx-highlight',
    },
    signInUrl: `${url}/user/login/`,
    spawn: () => [serve('core.wsgi', 2 * availableParallelism())],
    submitKeys: ['Control+Enter'],
    async label(page, mark, drag) {
      await page.keyboard.press(LABELS.get(labelOf(mark))!);
      await drag();
    },
    async desk(documents) {
      const project = await createProject();
      const { task_ids: ids } = await project.import(await file(documents));
      const tasks = () => Promise.all(ids.map((id) => api.json<Task>('GET', `/api/tasks/${id}/`)));
      // Its editor saves work under way as a draft, which holds every span.
      const saver = async ({ id, annotations: [annotation] }: Task) => {
        const { result } = annotation!;
        const draft = await api.json('POST', `/api/tasks/${id}/annotations/${annotation!.id}/drafts`, { result });
        return (mark: Mark) => {
          result.push(resultOf(mark));
          return api.bytes('PATCH', `/api/drafts/${draft.id}/`, { result });
        };
      };
      return {
        ...project,
        queueUrl: `${project.listUrl}?labeling=1`,
        savers: async () => Promise.all((await tasks()).map(saver)),
        countSpans: async () => countResults(await tasks()),
      };
    },
    async archive() {
      const project = await createProject();
      return {
        ...project,
        async export() {
          const content = await api.bytes('GET', `/api/projects/${project.id}/export?exportType=JSON`);
          return () => Promise.resolve(countResults(JSON.parse(content.toString()) as Task[]));
        },
        async search(value) {
          const items = [{ filter: 'filter:tasks:data.text', operator: 'contains', type: 'String', value }];
          const query = encodeURIComponent(JSON.stringify({ filters: { conjunction: 'and', items } }));
          const path = `/api/tasks?project=${project.id}&page=1&page_size=${PAGE_ROWS}&query=${query}`;
          return (await api.json<{ tasks: Task[] }>('GET', path)).tasks.length;
        },
      };
    },
  };
}
