// Search at 100,000 documents and 4 million spans, through the services, on a database of its own.
import type { TaggedDocument } from '@/lib/core/document';
import { newId } from '@/lib/core/spans';
import type { LeadScope } from '@/lib/server/access/authorize';
import { pool, sql, transaction } from '@/lib/server/database/pool';
import { inChunks } from '@/lib/server/documents/chunks';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import { applyBulk, previewBulk } from '@/lib/server/search/bulk-edit';
import { querySchema, type Cursor, type SearchQuery } from '@/lib/server/search/schemas';
import { searchCorpus } from '@/lib/server/search/search-corpus';
import { makeProject } from '@/tests/support/fixtures';
import { inline } from '@/tests/support/inline';
import { corpus } from '../corpus';
import { onOwnDatabase } from '../database';
import { percentile, timed } from '../figure';

const PAGE = 50;

/** What only the last document has, so that a search for it passes over all the others. */
function rarity(): TaggedDocument {
  const { text, spans } = inline('<D general>塵肺</>に<P>留意</>。');
  return {
    id: 'rare',
    text: text.value,
    spans: [{ ...spans[0]!, concepts: [{ term: '塵肺', icd10: 'J64' }] }, spans[1]!],
  };
}

const QUERIES: Record<string, Partial<SearchQuery>> = {
  'common text': { text: '結節' },
  'rare two characters': { text: '塵肺' },
  'rare single character': { text: '塵' },
  'rare whole span': { text: '塵肺', place: 'whole' },
  'common tag': { tag: 'D' },
  'rare tag': { tag: 'P' },
  'rare value': { tag: 'D', value: 'general' },
  'rare concept': { concept: 'J64' },
  'rare text with a common tag': { text: '塵肺', tag: 'D' },
};

/** Every document holds the text, and none a result. These take many requests. */
const EXHAUSTIVE: Record<string, Partial<SearchQuery>> = {
  'common text with another common tag': { text: '結節', tag: 'A' },
  'untagged, of a text that is always tagged': { text: '結節', place: 'untagged' },
};

/** The time of each request that the first page takes. */
async function firstPage(lead: LeadScope, query: Partial<SearchQuery>): Promise<number[]> {
  const times: number[] = [];
  let from: Cursor | undefined;
  let found = 0;
  do {
    const started = performance.now();
    const { hits, next } = await searchCorpus(lead, querySchema.parse(query), { from, limit: PAGE - found });
    times.push(performance.now() - started);
    [found, from] = [found + hits.length, next];
  } while (from && found < PAGE);
  return times;
}

const sum = (values: number[]) => values.reduce((a, b) => a + b);

/** `npm run bench -- search [DOCUMENTS]` */
export const run = onOwnDatabase(async (report, [size = '100000']) => {
  const lead = await makeProject();
  for (const chunk of inChunks([...corpus(Number(size)), rarity()])) {
    await transaction((client) => storeDocuments(client, lead, chunk));
  }
  await sql(pool(), 'ANALYZE');
  for (const [name, query] of Object.entries(QUERIES)) {
    const times: number[] = [];
    while (times.length < 5) times.push(sum(await firstPage(lead, query)));
    report({ name, value: percentile(times, 0.5), unit: 'ms', atMost: 300 });
  }
  for (const [name, query] of Object.entries(EXHAUSTIVE)) {
    const times = await firstPage(lead, query);
    report({ name: `${name}: slowest request`, value: Math.max(...times), unit: 'ms', atMost: 300 });
    report({ name: `${name}: to the end`, value: sum(times) / 1000, unit: 's' });
  }
  const { hits: targets } = await searchCorpus(lead, { place: 'any', tag: 'A' }, { limit: 500 });
  const bulk = { action: { name: 'tag', tag: 'F' } as const, targets };
  report({ name: `preview ${targets.length} changes`, value: await timed(() => previewBulk(lead, bulk)), unit: 'ms' });
  report({
    name: `apply ${targets.length} changes`,
    value: await timed(() => applyBulk(lead, newId(), bulk)),
    unit: 'ms',
  });
});
