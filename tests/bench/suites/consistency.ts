// How many of the Consistency page's first rows are planted mistakes. It goes through the job and the page's own list.
import { join } from 'node:path';
import { lungGuideline as guideline } from '@/guidelines/lung-2020';
import type { TaggedDocument } from '@/lib/core/document';
import { overlaps } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import { readDocuments } from '@/lib/formats/read';
import { checkCorpus } from '@/lib/server/consistency/check-corpus';
import { listFindings } from '@/lib/server/consistency/list-findings';
import { transaction } from '@/lib/server/database/pool';
import { storeDocuments } from '@/lib/server/documents/store-documents';
import { seededRandom } from '@/lib/tagger/hash';
import { corrupt } from '@/tests/support/corrupt';
import { makeProject } from '@/tests/support/fixtures';
import { onOwnDatabase } from '../database';
import { timed, type Benchmark } from '../figure';

const SHARE = 0.05;
const FILES = ['rr-ja-train', 'cr-ja-train', 'rr-en-train', 'cr-en-train'];

async function measure(report: Parameters<Benchmark>[0], folder: string, name: string, seed: number): Promise<void> {
  const random = seededRandom(seed);
  const documents: (TaggedDocument & { spoiled: Extent[] })[] = [];
  for await (const { document } of readDocuments([join(folder, `${name}.xml`)], { guideline })) {
    documents.push({ ...document, ...corrupt(guideline, document, random, SHARE) });
  }
  const lead = await makeProject();
  const ids = await transaction((client) => storeDocuments(client, lead, documents));
  const milliseconds = await timed(() => checkCorpus(lead, () => Promise.resolve()));
  const { findings } = await listFindings(lead);
  const real = findings.filter((finding) =>
    documents[ids.indexOf(finding.documentId)]!.spoiled.some((extent) => overlaps(extent, finding)),
  );
  report({ name: `${name}: spans corrupted`, value: documents.flatMap(({ spoiled }) => spoiled).length });
  report({ name: `${name}: corruptions among the first 50 rows`, value: real.length / 50, atLeast: 0.7 });
  report({ name: `${name}: check`, value: milliseconds / 1000, unit: 's' });
}

/** `npm run bench -- consistency FOLDER [SEED] [FILE…]`, where FOLDER holds the MedTxt files, named without `.xml`. */
export const run = onOwnDatabase(async (report, [folder, seed = '1', ...names]) => {
  if (!folder || !/^\d+$/.test(seed)) throw new Error('Usage: npm run bench -- consistency FOLDER [SEED] [FILE…]');
  for (const name of names.length ? names : FILES) await measure(report, folder, name, Number(seed));
});
