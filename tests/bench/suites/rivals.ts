import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { holdCluster } from '@/lib/server/database/open';
import type { Benchmark } from '../figure';
import { Bench, Overrun } from '../rivals/bench';
import { doccano } from '../rivals/doccano';
import { labelStudio } from '../rivals/label-studio';
import { compare, show, table, type Outcome, type Results } from '../rivals/results';
import { GROUPS, type Group, type Row } from '../rivals/rows';
import { shoken } from '../rivals/shoken';
import type { Tool } from '../rivals/tool';

const TOOLS: Record<string, (folder: string) => Promise<Tool>> = { shoken, 'label-studio': labelStudio, doccano };

const OPTIONS = {
  tools: { type: 'string' },
  rows: { type: 'string' },
  data: { type: 'string' },
  keep: { type: 'string' },
  results: { type: 'string' },
  patience: { type: 'string', default: '1' },
  rounds: { type: 'string', default: 'Infinity' },
} as const;

function choose<T>(all: Record<string, T>, list?: string): [string, T][] {
  const names = list?.split(',') ?? Object.keys(all);
  const unknown = names.find((name) => !Object.hasOwn(all, name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is none of: ${Object.keys(all).join(', ')}`);
  return names.map((name) => [name, all[name]!]);
}

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).split('\n')[0]!;

/** A row that fails ends its group, and the tool starts afresh, since it may still be at work. */
async function measure(
  bench: Bench,
  group: Group,
  picture: string,
  record: (row: Row, outcome: Outcome) => void,
): Promise<void> {
  const rows = [...group.rows];
  try {
    await bench.server.start();
    await bench.server.warmUp();
    for await (const value of group.measure(bench)) record(rows.shift()!, { value });
    for (const page of bench.pages) await page.close();
  } catch (error) {
    const row = rows.shift();
    if (row) record(row, error instanceof Overrun ? { over: error.seconds } : { failed: reasonOf(error) });
    for (const later of rows) record(later, { failed: `it needs "${row!.name}"` });
    // A page that is busy gives none.
    await bench.pages[0]?.screenshot({ path: picture, timeout: 2000 }).catch(() => {});
    await bench.stop();
  }
}

/** See docs/rivals.md. */
export const run: Benchmark = async (report, args) => {
  const { tools, rows, keep, results: file, data, patience, rounds } = parseArgs({ args, options: OPTIONS }).values;
  const [chosenTools, groups] = [choose(TOOLS, tools), new Map(choose(GROUPS, rows))];
  const results = (file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}) as Results;
  const folder = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'shoken-rivals-'));
  mkdirSync(folder, { recursive: true });
  const cluster = await holdCluster(folder);
  process.env.SHOKEN_TEST_POSTGRES = cluster.url;
  try {
    for (const [name, install] of chosenTools) {
      const tool = await install(folder).catch((error) => console.log(`${name} is left out: ${reasonOf(error)}`));
      if (!tool) continue;
      console.log(`${name} ${tool.version}`);
      const record = (row: Row, outcome: Outcome) => {
        (results[name] ??= {})[row.name] = outcome;
        console.log(`  ${row.name}: ${show(outcome, row)}${'failed' in outcome ? `: ${outcome.failed}` : ''}`);
        if (file) writeFileSync(file, JSON.stringify(results, null, 2));
      };
      const bench = new Bench(tool, { data, patience: Number(patience), rounds: Number(rounds) });
      try {
        for (const [key, group] of groups) await measure(bench, group, join(folder, `${name}-${key}.png`), record);
      } finally {
        await bench.stop();
        await tool.remove();
      }
    }
  } finally {
    await cluster.release();
    if (!keep) rmSync(folder, { recursive: true });
  }
  const known = Object.entries(GROUPS).flatMap(([key, group]) =>
    group.rows.filter(({ name }) => groups.has(key) || results.shoken?.[name]),
  );
  console.log(`\n${table(results, known)}\n`);
  for (const row of known) report(compare(results, row));
};
