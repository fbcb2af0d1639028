// npm run bench -- banks DATA [CACHE]
// DATA holds banks/manbyo.csv, banks/patient-expressions.csv and queries/phrases.tsv. CACHE keeps the embeddings.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEncoder } from '@/lib/cli/bank/models';
import { termKey } from '@/lib/core/fold';
import { fileSource } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import { codeStartsWith, type Bank, type BankRow } from '@/lib/normalize/bank';
import { readBankFile } from '@/lib/normalize/bank-file';
import { methodsToCompare } from '@/lib/normalize/paper/comparison';
import { evaluate, readQueries, type Result } from '@/lib/normalize/paper/evaluate';
import { mean } from '@/lib/normalize/paper/measures';
import { resultTables } from '@/lib/normalize/paper/result-tables';
import type { Embed } from '@/lib/normalize/paper/vectors';
import { Ranker } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';
import { SYSTEM } from '@/lib/server/access/actor';
import { loadBank } from '@/lib/server/banks/load-bank';
import { saveBank } from '@/lib/server/banks/save-bank';
import { searchBank } from '@/lib/server/banks/search-bank';
import { withDatabase } from '@/lib/server/database/open';
import { timed, type Benchmark } from '../figure';

type Report = Parameters<Benchmark>[0];
const ROWS = 400_000;

/** Over the starter bank's coded terms that are standard names with a code in MANBYO too. */
function compareCodes(report: Report, manbyo: Bank): void {
  const codesOf = ({ rows }: Bank) => {
    const codes = new Map<string, string[]>();
    for (const { term, icd10 } of rows.flatMap(({ labels }) => labels))
      if (icd10) codes.set(term, [...(codes.get(term) ?? []), icd10]);
    return codes;
  };
  const theirs = codesOf(manbyo);
  const shared = [...codesOf(loadStarterBank())].filter(([term]) => theirs.has(term));
  const agreement = (length: number) =>
    mean(
      shared.map(([term, [ours]]) =>
        Number(theirs.get(term)!.some((code) => code.slice(0, length) === ours!.slice(0, length))),
      ),
    );
  report({ name: 'starter terms that MANBYO also codes', value: shared.length });
  report({ name: 'starter codes in the same three-character category', value: agreement(3), atLeast: 0.95 });
  report({ name: 'starter codes the same to four characters', value: agreement('R50.9'.length), atLeast: 0.9 });
}

async function compareMethods(report: Report, data: string, manbyo: Bank, baseline: Bank, embed: Embed): Promise<void> {
  const file = join(data, 'queries/phrases.tsv');
  const queries = await readQueries(tableCells(fileSource(file)), file, ['paper', 'accepted']);
  const methods = await methodsToCompare({ baseline, others: [manbyo], embed });
  const results: Result[] = [];
  for await (const result of evaluate(queries, methods, 'R')) results.push(result);
  console.log(`${resultTables(results)}\n`);
  for (const labels of queries.gold.keys()) {
    const top1 = (method: string) =>
      results.find((result) => result.labels === labels && result.setting === 'untargeted' && result.method === method)!
        .scores[0]!.accuracy;
    for (const banks of ['soft labels', 'baseline', 'all banks']) {
      // On the phrase bank, the paper's method counts at its better.
      const theirs = Math.max(top1(`paper, ${banks}`), banks === 'soft labels' ? top1('paper, hard labels') : 0);
      const value = top1(`ours, ${banks}`) / theirs;
      report({
        name: `untargeted top-1 over the paper's: ${banks}, "${labels}" labels`,
        value,
        unit: 'times',
        atLeast: 2,
      });
    }
  }
}

/** Every eighth chapter R phrase of each bank is taken out of them all, and asked for with and without the encoder. */
async function measureEncoder(report: Report, banks: Bank[], embed: Embed): Promise<void> {
  const starter = loadStarterBank();
  const keyOf = ({ phrase }: BankRow) => termKey(phrase);
  const shipped = new Set(starter.rows.map(keyOf));
  const askable = (row: BankRow) =>
    codeStartsWith(row.labels[0]?.icd10, 'R') && !shipped.has(keyOf(row)) && row.phrase !== row.labels[0]!.term;
  const asked = banks.map(({ rows }) => rows.filter(askable).filter((_, at) => at % 8 === 0));
  const hidden = new Set(asked.flat().map(keyOf));
  const rest = banks.map((bank) => ({ ...bank, rows: bank.rows.filter((row) => !hidden.has(keyOf(row))) }));
  const ranker = new Ranker([starter, ...rest]).calibrate();
  await ranker.useEncoder(embed);
  for (const [at, rows] of asked.entries()) {
    for (const method of ['rank', 'rankWithEncoder'] as const) {
      const right: number[] = [];
      for (const { phrase, labels } of rows) {
        const [best] = await ranker[method]({ text: phrase });
        right.push(Number(labels.some(({ term }) => term === best?.term)));
      }
      const how = method === 'rank' ? 'without' : 'with';
      report({
        name: `top-1 on ${rows.length} hidden rows of ${banks[at]!.name}, ${how} the encoder`,
        value: mean(right),
      });
    }
  }
}

async function measureStorage(report: Report, { rows: real }: Bank): Promise<void> {
  const rows = Array.from({ length: ROWS }, (_, at) => ({
    ...real[at % real.length]!,
    phrase: `${real[at % real.length]!.phrase}${at}`,
  }));
  const version = crypto.randomUUID();
  let id = 0;
  const saving = await timed(
    async () => (id = await saveBank(SYSTEM, { name: 'large', source: '', licence: '' }, rows, { version })),
  );
  report({ name: 'save 400,000 rows', value: saving / 1000, unit: 's', atMost: 30 });
  report({ name: 'load them', value: await timed(() => loadBank(version)), unit: 'ms', atMost: 1500 });
  await searchBank(SYSTEM, id, { text: '', variants: false });
  const searching = await timed(() => searchBank(SYSTEM, id, { text: rows.at(-1)!.phrase, variants: false }));
  report({ name: 'search them for the last phrase', value: searching, unit: 'ms', atMost: 300 });
}

export const run: Benchmark = async (report, [data, cache]) => {
  if (!data) throw new Error('Name the data folder: npm run bench -- banks DATA [CACHE]');
  const manbyo = await readBankFile(join(data, 'banks/manbyo.csv'));
  const baseline = await readBankFile(join(data, 'banks/patient-expressions.csv'));
  const embed = await openEncoder(cache);
  await compareMethods(report, data, manbyo, baseline, embed);
  await measureEncoder(report, [manbyo, baseline], embed);
  compareCodes(report, manbyo);
  const folder = mkdtempSync(join(tmpdir(), 'shoken-bench-'));
  Object.assign(process.env, { SHOKEN_DATA: folder, DATABASE_URL: '' });
  await withDatabase(() => measureStorage(report, manbyo)).finally(() => rmSync(folder, { recursive: true }));
};
