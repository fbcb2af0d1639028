// Rulings and guideline upgrades through the services, on a database of their own. The one option is the number of documents.
import { placeOf } from '@/lib/core/rulings';
import { undoBatch } from '@/lib/server/annotations/batches';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import { upgradeGuideline } from '@/lib/server/guideline-upgrade/upgrade';
import { listAddendum } from '@/lib/server/pending/addendum';
import { countUpcoming, listOccurrences, listQueue } from '@/lib/server/pending/list-queue';
import { applyRulings, previewRuling } from '@/lib/server/pending/rule';
import { rulingsFor } from '@/lib/server/pending/rulings-for';
import { storeGuideline } from '@/lib/server/projects/guidelines';
import { makeMember, makeProject } from '@/tests/support/fixtures';
import { inline } from '@/tests/support/inline';
import { onOwnDatabase } from '../database';
import { percentile, timed, type Benchmark } from '../figure';

const OCCURRENCES = 1000;
const BODY = '<A>右肺上葉</>に<F>淡い</><D positive>結節</>を認める。'.repeat(13);

/** 40 spans. The first thousand documents hold one Pending term, and every fourth of the others a term of its own. */
function documentAt(index: number) {
  const last = index < OCCURRENCES ? '<P>GGN</>' : index % 4 ? '<C>増大</>' : `<P>用語${index}</>`;
  const { text, spans } = inline(`${BODY}${last}は認めない。`);
  return { id: `case-${index}`, text: text.value, spans };
}

const measure: Benchmark = async (report, [size = '10000']) => {
  const lead = await makeProject();
  const { userId: ownerId } = await makeMember(lead, 'annotator');
  for (let at = 0; at < Number(size); at += OCCURRENCES) {
    const documents = Array.from({ length: OCCURRENCES }, (_, index) => documentAt(at + index));
    // The ruled documents are an annotator's work, so that each is merged anew.
    await transaction((client) => storeDocuments(client, lead, documents, at ? {} : { ownerId }));
  }
  await sql(pool(), 'VACUUM ANALYZE');
  const once = async (name: string, atMost: number | undefined, work: () => unknown) =>
    report({ name, value: await timed(work), unit: 'ms', atMost });
  const median = async (name: string, work: () => unknown) => {
    const taken = [await timed(work), await timed(work), await timed(work)];
    report({ name, value: percentile(taken, 0.5), unit: 'ms', atMost: 300 });
  };

  await median('a page of the queue', () => Promise.all([listQueue(lead), countUpcoming(lead)]));
  await median('list 1,000 occurrences', () => listOccurrences(lead, 'ggn'));
  const occurrences = await listOccurrences(lead, 'ggn');
  const ruling = { outcome: 'tag', tag: 'D', occurrences: occurrences.map(placeOf) } as const;
  await once('propose 1,000 values', 2000, () => previewRuling(lead, ruling));
  let result = { batchId: '', applied: 0 };
  await once('rule on 1,000 occurrences', 2000, async () => (result = await applyRulings(lead, [ruling])));
  report({ name: 'occurrences settled', value: result.applied, atLeast: OCCURRENCES });
  await median('the addendum', () => listAddendum(lead));
  await median("a document's rulings", () => rulingsFor(lead, occurrences[0]!.annotationId));
  await once('undo the ruling', 2000, () => transaction((client) => undoBatch(client, lead, result.batchId)));

  const { data } = lead.guideline;
  const toId = await storeGuideline({ ...data, tags: data.tags.filter(({ name }) => name !== 'C') });
  const upgrade = { fromId: lead.project.guidelineId, toId, mapping: {} };
  await once('an upgrade that changes most documents', undefined, () =>
    upgradeGuideline(lead, upgrade, async () => {}),
  );
};

export const run = onOwnDatabase(measure);
