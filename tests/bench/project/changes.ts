// What people change, and wait for. All but a few submissions is undone, so that a kept database stays as it was.
import { placeOf, type Occurrence } from '@/lib/core/rulings';
import { newId } from '@/lib/core/spans';
import type { Docket } from '@/lib/server/adjudication/read-disputes';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { OccurrencePage } from '@/lib/server/concepts/unlinked';
import { QueueOrder } from '@/lib/server/database/generated/enums';
import { db } from '@/lib/server/database/client';
import { diseaseAt } from '@/tests/support/http-client';
import { COMMON_PENDING, commonCount } from './build';
import type { Team, Time } from './team';

const BATCH = { atMost: 2000, once: true };

async function timeAnnotating({ annotator: { http }, annotator, scope }: Team, time: Time): Promise<void> {
  const { id } = scope.project;
  const { annotationId } = (await http.next(id))!;
  let start = 0;
  await time('save a span', () =>
    http.save(id, annotationId, { id: newId(), remove: [], add: [diseaseAt((start += 2))] }),
  );
  await time("annotator's page annotate", () => annotator.open('annotate'));
  let open = annotationId;
  for (const queueOrder of Object.values(QueueOrder).reverse()) {
    await db().project.update({ where: { id }, data: { queueOrder } });
    await time(`submit and open the next, in ${queueOrder} order`, async () => {
      await http.submit(id, open);
      open = (await http.next(id))!.annotationId;
    });
  }
}

async function timeRuling({ lead, size }: Team, time: Time): Promise<void> {
  const count = commonCount(size);
  const { occurrences } = await lead.call<{ occurrences: Occurrence[] }>('POST', 'pending/occurrences', {
    term: COMMON_PENDING.toLowerCase(),
  });
  const ruling = { outcome: 'tag', tag: 'D', occurrences: occurrences.map(placeOf) };
  await time(`propose values for ${count} occurrences`, () => lead.call('POST', 'pending/preview', ruling), BATCH);
  const { batchId, applied } = await time(
    `rule on ${count} occurrences`,
    () => lead.call<BatchResult>('POST', 'pending/rulings', ruling),
    BATCH,
  );
  await time('undo that ruling', () => lead.call('POST', `batches/${batchId}/undo`), BATCH);
  if (applied !== count) throw new Error(`The ruling settled ${applied} of ${count} occurrences.`);
}

async function timeLeading({ lead, scope }: Team, time: Time): Promise<void> {
  const document = (await lead.call<Docket>('GET', 'disputes')).document!;
  const { start, end, version } = document.disputes[0]!;
  const decided = await time(
    'decide a dispute',
    () => lead.call<BatchResult>('POST', `documents/${document.id}/decisions`, { start, end, version, choice: 0 }),
    { once: true },
  );
  await time('undo that decision', () => lead.call('POST', `batches/${decided.batchId}/undo`), { once: true });

  const key = '結節';
  const { occurrences } = await lead.call<OccurrencePage>('POST', 'concepts/occurrences', { key });
  const link = {
    key,
    spans: occurrences.map(({ annotationId, spanId }) => ({ annotationId, spanId })),
    concepts: [{ term: key }],
  };
  const linked = await time(
    'link a page of occurrences',
    () => lead.call<BatchResult>('POST', 'concepts/link', link),
    BATCH,
  );
  await lead.call('POST', `batches/${linked.batchId}/undo`);

  const waiting = await db().document.findMany({
    where: { projectId: scope.project.id, purpose: 'work', status: 'open', annotations: { none: {} } },
    select: { id: true },
    orderBy: { id: 'desc' },
    take: 500,
  });
  const change = (action: object) =>
    lead.call('PATCH', 'documents', { action, documents: waiting.map(({ id }) => id) });
  await time(`assign ${waiting.length} documents`, () => change({ name: 'assign', userId: lead.userId }), BATCH);
  await time('take them back', () => change({ name: 'take-back', userId: lead.userId }), BATCH);
}

export async function timeChanges(team: Team, time: Time): Promise<void> {
  for (const part of [timeAnnotating, timeRuling, timeLeading]) await part(team, time);
}
