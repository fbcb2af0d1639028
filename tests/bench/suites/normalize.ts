// npm run bench -- normalize DATA
// DATA holds banks/manbyo.csv and queries/terms.tsv. The `banks` benchmark compares the ranker with the paper's method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { termKey } from '@/lib/core/fold';
import { fileSource } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import type { Bank } from '@/lib/normalize/bank';
import { readBankFile } from '@/lib/normalize/bank-file';
import { readQueries } from '@/lib/normalize/paper/evaluate';
import { Ranker } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';
import { chooseBank } from '@/lib/server/banks/project-banks';
import { saveBank } from '@/lib/server/banks/save-bank';
import { candidatesFor, rankerCalibrated } from '@/lib/server/concepts/candidates';
import { withDatabase } from '@/lib/server/database/open';
import { claimNext } from '@/lib/server/queue/claim-next';
import { addDocuments, makeProject, tagAs } from '../../support/fixtures';
import { percentile, timed, type Benchmark } from '../figure';

type Report = Parameters<Benchmark>[0];
const ROWS = 400_000;
/** Each makes another copy of the dictionary, whose rows stay as like each other as a large dictionary's are. */
const MODIFIERS = ['', '右', '軽度の', '術後', '再発性', '両側', '陳旧性', '一過性'];

function measureAccuracy(report: Report, manbyo: Bank, texts: string[], accepted: string[][]): void {
  const ranker = new Ranker([loadStarterBank(), manbyo]);
  const places = () =>
    texts.map((text, row) =>
      ranker.rank({ text }).findIndex(({ term }) => accepted[row]!.map(termKey).includes(termKey(term))),
    );
  const within = (found: number[], top: number) =>
    found.filter((place) => place >= 0 && place < top).length / found.length;
  report({ name: 'terms top-1, before calibration', value: within(places(), 1) });
  ranker.calibrate();
  const calibrated = places();
  report({ name: 'terms top-1', value: within(calibrated, 1), atLeast: 0.66 });
  report({ name: 'terms top-5', value: within(calibrated, 5), atLeast: 0.89 });
}

async function measureService(report: Report, { rows: real }: Bank, texts: string[]): Promise<void> {
  const lead = await makeProject();
  const rows = Array.from({ length: ROWS }, (_, at) => {
    const row = real[at % real.length]!;
    return { ...row, phrase: MODIFIERS[Math.floor(at / real.length) % MODIFIERS.length]! + row.phrase };
  });
  await chooseBank(lead, await saveBank(lead, { name: 'large', source: '', licence: '' }, rows), true);
  await addDocuments(lead, ['発熱あり']);
  const annotationId = (await claimNext(lead))!;
  const save = () => tagAs(lead, annotationId, '<D positive>発熱</>あり');
  await save();

  const before = process.memoryUsage.rss();
  let most = before;
  let indexing = true;
  const ready = timed(() => candidatesFor(lead, [{ text: '発熱' }])).finally(() => (indexing = false));
  const saves: number[] = [];
  while (indexing) {
    saves.push(await timed(save));
    most = Math.max(most, process.memoryUsage.rss());
    await sleep(50);
  }
  report({ name: '400,000 rows: first answer, from no index', value: (await ready) / 1000, unit: 's', atMost: 5 });
  report({ name: 'slowest save meanwhile', value: Math.max(...saves), unit: 'ms', atMost: 100 });
  report({ name: 'calibration, after that', value: (await timed(() => rankerCalibrated(lead))) / 1000, unit: 's' });

  const times: number[] = [];
  for (const [at, text] of texts.entries()) {
    times.push(await timed(() => candidatesFor(lead, [{ text, site: at % 2 ? '右肺上葉' : undefined }])));
    most = Math.max(most, process.memoryUsage.rss());
  }
  report({
    name: 'p95 for a span never seen before, half of them with a site',
    value: percentile(times, 0.95),
    unit: 'ms',
    atMost: 10,
  });
  report({ name: 'memory added, at its peak', value: (most - before) / 1e6, unit: 'MB', atMost: 500 });
}

export const run: Benchmark = async (report, [data]) => {
  if (!data) throw new Error('Name the data folder: npm run bench -- normalize DATA');
  const manbyo = await readBankFile(join(data, 'banks/manbyo.csv'));
  const file = join(data, 'queries/terms.tsv');
  const { texts, gold } = await readQueries(tableCells(fileSource(file)), file, ['accepted']);
  const folder = mkdtempSync(join(tmpdir(), 'shoken-bench-'));
  Object.assign(process.env, { SHOKEN_DATA: folder, DATABASE_URL: '' });
  await withDatabase(() => measureService(report, manbyo, texts)).finally(() => rmSync(folder, { recursive: true }));
  measureAccuracy(report, manbyo, texts, gold.get('accepted')!);
};
