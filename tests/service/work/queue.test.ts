import { expect, test, vi } from 'vitest';
import type { Scope } from '@/lib/server/access/authorize';
import { lockDocuments } from '@/lib/server/annotations/lock';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { db } from '@/lib/server/database/client';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { changeDocuments } from '@/lib/server/documents/change-documents';
import { claimNext } from '@/lib/server/queue/claim-next';
import { addDocuments, annotateNext, makeMember, makeProject } from '@/tests/support/fixtures';

const texts = (count: number) => Array.from({ length: count }, () => '右肺に結節。');

/** Claims until the queue is empty, and gives the documents in the order they came. */
async function drain(scope: Scope): Promise<number[]> {
  const held: string[] = [];
  for (let id; (id = await claimNext(scope, held));) held.push(id);
  return Promise.all(held.map(async (id) => (await readAnnotation(scope, id)).documentId));
}

test('concurrent claims give every document to exactly its number of annotators', async () => {
  const lead = await makeProject({ annotatorsPerDocument: 3 });
  const ids = await addDocuments(lead, texts(25));
  const people = await Promise.all(texts(10).map(() => makeMember(lead, 'annotator')));
  const given = (await Promise.all(people.map(drain))).flat();
  expect(given.sort((a, b) => a - b)).toEqual(ids.flatMap((id) => [id, id, id]));
  expect(await db().document.count({ where: { id: { in: ids }, claimed: 3 } })).toBe(25);
});

test('two tabs get the same document', async () => {
  const lead = await makeProject();
  await addDocuments(lead, texts(5));
  expect(new Set(await Promise.all(texts(5).map(() => claimNext(lead)))).size).toBe(1);
});

test('a locked document is waited for, and not taken for an empty queue', async () => {
  const lead = await makeProject();
  const ids = await addDocuments(lead, texts(1));
  const { claim } = await transaction(async (client) => {
    await lockDocuments(client, lead, ids);
    const claim = claimNext(lead);
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await vi.waitFor(async () => expect(await sql(pool(), waiting)).toHaveLength(1), 10_000);
    return { claim };
  });
  expect(await claim).toBeDefined();
});

test.each([
  ['imported', { id: 'asc' }],
  ['random', { lot: 'asc' }],
  ['uncertain', { uncertainty: 'desc' }],
] as const)('the %s order holds, after priority, without flagged documents', async (queueOrder, orderBy) => {
  const lead = await makeProject({ queueOrder });
  const [flagged, ...ids] = await addDocuments(lead, texts(8));
  const urgent = ids.pop()!;
  await sql(pool(), 'UPDATE "Document" SET uncertainty = abs(lot - 0.5), flagged = id = $2 WHERE "projectId" = $1', [
    lead.project.id,
    flagged,
  ]);
  await changeDocuments(lead, { action: { name: 'prioritize', priority: 5 }, documents: [urgent] });
  const rest = await db().document.findMany({ where: { id: { in: ids } }, orderBy });
  expect(await drain(lead)).toEqual([urgent, ...rest.map(({ id }) => id)]);
});

test('each annotator gets each gold document once, without its answers, and only while there is work', async () => {
  const lead = await makeProject({ goldShare: 1 });
  const [gold] = await addDocuments(lead, ['<A>左肺</>', '答えなし'], { purpose: 'gold' });
  const work = await addDocuments(lead, texts(2));
  const [first, late] = [await makeMember(lead, 'annotator'), await makeMember(lead, 'annotator')];
  expect(await readAnnotation(first, (await claimNext(first))!)).toMatchObject({ documentId: gold, spans: [] });
  expect(await drain(first)).toEqual([gold, ...work]);
  expect(await drain(late)).toEqual([]);
});

test('gold follows its share, and never goes to a lead', async () => {
  const lead = await makeProject({ goldShare: 0.25, annotatorsPerDocument: 2 });
  const [gold] = await addDocuments(lead, ['<A>左肺</>'], { purpose: 'gold' });
  const work = await addDocuments(lead, texts(2));
  const annotator = await makeMember(lead, 'annotator');
  const chance = vi.spyOn(Math, 'random').mockReturnValue(0.26);
  await annotateNext(annotator, '右肺に結節。');
  chance.mockReturnValue(0.24);
  expect(await drain(lead)).toEqual(work);
  expect(await drain(annotator)).toEqual([gold, work[1]]);
  chance.mockRestore();
});

test('an annotator who has not qualified gets nothing', async () => {
  const lead = await makeProject({ requireOnboarding: true });
  await addDocuments(lead, texts(1));
  await expect(claimNext(await makeMember(lead, 'annotator'))).rejects.toMatchObject({ code: 'onboarding-required' });
});
