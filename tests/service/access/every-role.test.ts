import { expect, test } from 'vitest';
import { newId } from '@/lib/core/spans';
import { db } from '@/lib/server/database/client';
import { call } from '@/tests/support/calls';
import { addDocuments, annotateNext, makeMember, makeProject, makeUser } from '@/tests/support/fixtures';
import { allRoutes } from '@/scripts/all-routes';

/** From the least trusted. The outsider leads another project. */
const CALLERS = ['nobody', 'outsider', 'annotator', 'expert', 'lead', 'admin'] as const;

/** Who may first reach each route, written apart from the routes. Any other route of a project is for leads, and the rest for admins. */
const POLICY: [(typeof CALLERS)[number], RegExp][] = [
  ['nobody', /^GET \/(health\/\w+|openapi\.json)$|^POST \/links\//],
  [
    'outsider',
    /^\w+ \/(session|account|jobs|deleted-projects)|^\w+ \/projects(\/demo)?$|^GET \/banks|^POST \/banks\/:\/search$/,
  ],
  ['annotator', /^GET ~\/(guideline|my-work|annotations\/:(\/(feedback|rulings|spans|suggestions|xml))?)$/],
  [
    'annotator',
    /^POST ~\/annotations\/(next|:\/(flag|reopen|skip|steps|submit))$|^PUT ~\/annotations\/:\/suggestions$/,
  ],
  [
    'annotator',
    /^POST ~\/(addendum\/search|concepts\/(candidates|lookup|search|terms)|onboarding\/(exercises\/:|sittings))$/,
  ],
  [
    'expert',
    /^POST ~\/(batches\/:\/undo|concepts\/(link|occurrences|unlinked)|pending\/(occurrences|preview|queue|rulings))$/,
  ],
  ['expert', /^PATCH ~\/addendum\/:$/],
  ['lead', /^\w+ ~/],
  ['admin', /./],
];

const routes = (await allRoutes()).map((found) => {
  const path = found.path
    .replace('/api/projects/[projectId]', '~')
    .replace('/api', '')
    .replace(/\[\w+\]/g, ':');
  return { ...found, name: `${found.method} ${path}` };
});

const lead = await makeProject();
const outsider = await makeProject();
const [documentId] = await addDocuments(lead, ['右肺に秘密の結節']);
const annotationId = await annotateNext(await makeMember(lead, 'annotator'), '右肺に<D positive>秘密の結節</>');
const users = {
  nobody: undefined,
  outsider,
  annotator: await makeMember(lead, 'annotator'),
  expert: await makeMember(lead, 'expert'),
  lead,
  admin: await makeUser('admin', true),
};

test.each(routes)('$name admits only whom it should', async ({ name, method, handler }) => {
  const least = CALLERS.indexOf(POLICY.find(([, pattern]) => pattern.test(name))![0]);
  const declared =
    { public: 'nobody', user: 'outsider' }[handler.description.access as string] ?? handler.description.access;
  expect(declared).toBe(CALLERS[least]);

  const params = { projectId: lead.project.id, documentId: documentId!, annotationId };
  for (const caller of CALLERS.slice(0, least)) {
    const { status } = await call(handler, { as: users[caller], method, params });
    expect([caller, status]).toEqual([
      caller,
      caller === 'nobody' ? 401 : caller === 'outsider' && name.includes('~') ? 404 : 403,
    ]);
  }
  if (method !== 'GET') {
    const response = await call(handler, {
      as: users.admin,
      method,
      params,
      headers: { origin: 'https://elsewhere.test' },
    });
    expect(await response.json()).toMatchObject({ error: { code: 'other-origin' } });
  }
});

test("no route shows or changes a colleague's work, or another project's through one's own", async () => {
  const state = () =>
    db().annotation.findMany({ where: { documentId }, include: { document: true }, orderBy: { id: 'asc' } });
  const before = await state();
  const named = routes.filter(({ path }) => /\[(annotation|document)Id\]/.test(path));
  expect(named.length).toBeGreaterThan(10);
  const extent = { start: 0, end: 2 };
  // The fields of every such route at once, so that each gets past its parsing.
  const body = {
    ...extent,
    steps: [{ id: newId(), add: [{ id: 'new', ...extent, tag: 'A' }] }],
    extents: [extent],
    revision: 0,
    reason: 'none',
    rejected: true,
    text: 'note',
  };
  for (const { name, method, handler } of named) {
    for (const as of [users.annotator, users.expert, outsider]) {
      const response = await call(handler, {
        as,
        method,
        params: { documentId: documentId!, annotationId },
        body: method === 'GET' ? undefined : body,
      });
      expect([name, response.ok, (await response.text()).includes('秘密')]).toEqual([name, false, false]);
    }
  }
  expect(await state()).toEqual(before);
});
