// The queue and the lead's lists at 100,000 documents, through the services, on a database of their own.
import type { LeadScope, Scope } from '@/lib/server/access/authorize';
import { readDisputes } from '@/lib/server/adjudication/read-disputes';
import { db } from '@/lib/server/database/client';
import { QueueOrder } from '@/lib/server/database/generated/enums';
import { pool, sql } from '@/lib/server/database/pool';
import { applyAction } from '@/lib/server/documents/change-documents';
import type { DocumentFilter } from '@/lib/server/documents/filter-documents';
import { findDocuments, listDocuments, listKinds } from '@/lib/server/documents/list-documents';
import { listWorkloads } from '@/lib/server/people/members';
import { applySettings } from '@/lib/server/projects/settings';
import { claimNext } from '@/lib/server/queue/claim-next';
import { listWork } from '@/lib/server/review/list-work';
import { makeMember, makeProject } from '@/tests/support/fixtures';
import { onOwnDatabase } from '../database';
import { percentile, timed, type Benchmark } from '../figure';

const DOCUMENTS = 100_000;

/** The first half is done, by two people each. */
async function seed({ project }: LeadScope, people: Scope[]): Promise<void> {
  await sql(
    pool(),
    `INSERT INTO "Document" ("projectId", "externalId", kind, text, length, needed, claimed, status, uncertainty)
     SELECT $1, 'case-' || n, 'kind ' || n % 3, repeat('右肺上葉に結節あり。', 20), 200, 2, CASE WHEN done THEN 2 ELSE 0 END,
       CASE WHEN done THEN 'finished' ELSE 'open' END::"DocumentStatus", random()
     FROM generate_series(1, $2) n, LATERAL (SELECT n <= $2 / 2 AS done) half`,
    [project.id, DOCUMENTS],
  );
  await sql(
    pool(),
    `INSERT INTO "Annotation" (id, "projectId", "documentId", kind, "ownerId", status, "submittedAt")
     SELECT gen_random_uuid(), $1, id, 'annotator', ($2::uuid[])[1 + (id + side) % cardinality($2::uuid[])], 'submitted', now()
     FROM "Document", generate_series(0, 1) side WHERE "projectId" = $1 AND claimed > 0`,
    [project.id, people.map(({ userId }) => userId)],
  );
  await sql(pool(), 'VACUUM ANALYZE');
}

async function median(work: () => unknown, times = 5): Promise<number> {
  const taken: number[] = [];
  while (taken.length < times) taken.push(await timed(work));
  return percentile(taken, 0.5);
}

const measure: Benchmark = async (report) => {
  const lead = await makeProject({ annotatorsPerDocument: 2 });
  const { id } = lead.project;
  const people = await Promise.all(Array.from({ length: 20 }, () => makeMember(lead, 'annotator')));
  await seed(lead, people);
  const annotator = people[0]!;

  const held: string[] = [];
  for (const queueOrder of Object.values(QueueOrder)) {
    const scope = { ...annotator, project: { ...annotator.project, queueOrder } };
    const value = await median(async () => held.push((await claimNext(scope, held))!), 30);
    report({ name: `claim, ${queueOrder} order`, value, unit: 'ms', atMost: 20 });
  }

  const filters: Record<string, DocumentFilter> = {
    all: {},
    status: { status: 'open' },
    kind: { kind: 'kind 1' },
    annotator: { annotator: annotator.userId },
    id: { id: 'case-99999' },
    flagged: { only: 'flagged' },
    skipped: { only: 'skipped' },
    abandoned: { only: 'idle' },
    gold: { only: 'gold' },
  };
  const reads: [string, () => unknown][] = [
    ...Object.entries(filters).map(([name, filter]): [string, () => unknown] => [
      `documents, ${name}`,
      () => listDocuments(lead, filter),
    ]),
    ['documents, last page', () => listDocuments(lead, {}, DOCUMENTS / 50)],
    ['document kinds', () => listKinds(lead)],
    ['members', () => listWorkloads(lead)],
    ['review, waiting', () => listWork(lead, { list: 'waiting', page: 1 })],
    ['review, all submitted', () => listWork(lead, { list: 'submitted', page: 1 })],
    ['disputes', () => readDisputes(lead)],
  ];
  for (const [name, read] of reads) report({ name, value: await median(read), unit: 'ms', atMost: 150 });

  const some = await findDocuments(lead, { status: 'open' }, { limit: 500 });
  const assigning = await timed(() => applyAction(lead, { name: 'assign', userId: lead.userId }, some));
  report({ name: 'assign 500 documents', value: assigning, unit: 'ms', atMost: 1000 });
  await db().project.update({ where: { id }, data: { annotatorsPerDocument: 3 } });
  const applying = await timed(() => applySettings(id));
  report({ name: 'restaff every document, as a job', value: applying / 1000, unit: 's', atMost: 60 });
};

export const run = onOwnDatabase(measure);
