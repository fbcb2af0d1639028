// Every page, with what it fetches before it shows its content, and the routes that only read.
import type { Queue } from '@/lib/core/rulings';
import type { OccurrencePage, UnlinkedList } from '@/lib/server/concepts/unlinked';
import { db } from '@/lib/server/database/client';
import type { SearchQuery } from '@/lib/server/search/schemas';
import type { Person, Team, Time } from './team';

async function lateWork({ scope, annotator }: Team) {
  const { id, documentId, document, submittedAt } = await db().annotation.findFirstOrThrow({
    where: { projectId: scope.project.id, ownerId: annotator.userId, status: 'approved' },
    orderBy: { documentId: 'desc' },
    include: { document: true },
  });
  return { id, documentId, name: document.externalId, month: submittedAt!.toISOString().slice(0, 7) };
}

export async function timePages(team: Team, time: Time): Promise<void> {
  const { lead, expert, annotator, admin, size } = team;
  const work = await lateWork(team);
  const pages: [Person, string, ...string[]][] = [
    [annotator, 'annotator', '/', '/account', 'my-work', 'my-work?status=approved', 'manual', 'practice'],
    [annotator, 'annotator', `annotate?annotation=${work.id}`],
    [expert, 'expert', 'concepts', 'pending', 'pending?view=addendum'],
    [
      lead,
      'lead',
      '/',
      '/banks',
      'dashboard',
      'people',
      'cost',
      'statistics',
      'agreement',
      'agreement/cases?cell=+A+F',
    ],
    [lead, 'lead', 'documents', `documents?page=${size / 50}`, 'documents?status=open', 'documents?kind=case+report'],
    [lead, 'lead', `documents?annotator=${annotator.userId}`, `documents?id=${work.name}`],
    [lead, 'lead', ...['flagged', 'skipped', 'idle', 'gold'].map((only) => `documents?only=${only}`)],
    [lead, 'lead', `documents/${work.documentId}`, `documents/${work.documentId}/history?annotation=${work.id}`],
    [lead, 'lead', 'review', 'review?list=submitted', 'review?list=approved', `review/${work.id}`, 'adjudicate'],
    [lead, 'lead', 'pending', ...['passed', 'kept', 'sheet', 'addendum'].map((view) => `pending?view=${view}`)],
    [lead, 'lead', 'search', 'consistency', 'model', 'import', 'export', 'export/releases', 'practice/results'],
    [
      lead,
      'lead',
      'audit',
      `audit?document=${work.name}`,
      'audit?action=erase',
      'audit?user=expert',
      'audit?to=2020-01-01',
    ],
    [lead, 'lead', 'settings', 'settings/banks', 'settings/guideline', 'settings/data'],
    [admin, 'admin', '/', '/admin', '/admin/audit', '/admin/audit?action=erase', '/admin/backups', '/admin/sign-in'],
  ];
  for (const [person, role, ...paths] of pages) {
    for (const path of paths)
      await time(`${role}'s page ${path.replace(/[\da-f-]{36}|\d{2,}$|\d+(?=\/)/g, '…')}`, () => person.open(path));
  }

  for (const [role, person] of Object.entries({ expert, lead })) {
    const { groups } = await person.call<UnlinkedList>('POST', 'concepts/unlinked');
    await time(`${role}'s page concepts, with the first group and its candidates`, async () => {
      await person.open('concepts');
      const { occurrences } = await person.call<OccurrencePage>('POST', 'concepts/occurrences', {
        key: groups[0]!.key,
      });
      const queries = [...new Map(occurrences.map(({ site, query }) => [site, query])).values()];
      await person.call('POST', 'concepts/candidates', { queries, top: 1 });
    });
  }
}

export async function timeReads(team: Team, time: Time): Promise<void> {
  const { lead, annotator } = team;
  const work = await lateWork(team);
  for (const part of ['', '/rulings', '/feedback', '/suggestions'])
    await time(`GET annotations/…${part}`, () => annotator.call('GET', `annotations/${work.id}${part}`));
  await time('concept candidates', () =>
    annotator.call('POST', 'concepts/candidates', { queries: [{ text: '結節' }] }),
  );
  await time('concept search', () => annotator.call('POST', 'concepts/search', { text: '肺炎' }));
  await time('addendum search', () => annotator.call('POST', 'addendum/search', { search: '7型' }));
  await time('unlinked terms, filtered', () => lead.call('POST', 'concepts/unlinked', { filter: '慢性' }));
  const { terms } = await time('Pending queue, filtered', () =>
    lead.call<Queue>('POST', 'pending/queue', { search: 'g' }),
  );
  await time('Pending queue, page 3', () => lead.call('POST', 'pending/queue', { page: 3 }));
  await time("a Pending term's occurrences", () => lead.call('POST', 'pending/occurrences', { term: terms[0]!.term }));
  for (const path of ['documents?limit=200', 'disputes', 'export/count', 'export/count?all=true'])
    await time(`GET ${path}`, () => lead.call('GET', path));
  await time("a month's statement", () =>
    lead.download(`cost/statement?month=${work.month}&userId=${annotator.userId}`),
  );

  const searches: Record<string, Partial<SearchQuery>> = {
    'a common word': { text: '結節' },
    'a rare phrase': { text: '899日前の生検' },
    'a missing word': { text: '腓骨' },
    'a missing letter': { text: '鰯' },
    'a word that is never untagged': { text: '結節', place: 'untagged' },
    'a tag and value': { tag: 'D', value: 'suspicious' },
    'an unused value': { tag: 'D', value: 'general' },
    'a concept': { concept: 'R91' },
    "an annotator's Pending spans": { tag: 'P', annotator: annotator.userId },
  };
  for (const [name, query] of Object.entries(searches))
    await time(`search for ${name}`, () => lead.call('POST', 'search', { query }));
}
