import type { Command } from 'commander';
import { fileSource } from '@/lib/formats/source';
import { tableCells } from '@/lib/formats/table';
import { readBankFile } from '@/lib/normalize/bank-file';
import { methodsToCompare, placedUnder } from '@/lib/normalize/paper/comparison';
import { evaluate, readQueries, type Result } from '@/lib/normalize/paper/evaluate';
import { resultTables } from '@/lib/normalize/paper/result-tables';
import { collect, readPrefix } from '../arguments';
import { addModelOptions, askerOf, CACHE_OPTION, openEncoder, type ModelFlags } from './models';

interface Flags extends ModelFlags {
  soft?: string;
  hard?: string;
  baseline?: string;
  bank?: string[];
  labels?: string[];
  icd: string;
  encoder: boolean;
  cache?: string;
  json?: boolean;
}

async function run(file: string, flags: Flags, command: Command) {
  const ask = flags.endpoint || flags.model ? askerOf(command) : undefined;
  const queries = await readQueries(tableCells(fileSource(file)), file, flags.labels);
  const read = async (path?: string) => (path ? placedUnder(flags.icd, await readBankFile(path)) : undefined);
  const methods = await methodsToCompare({
    soft: await read(flags.soft),
    hard: await read(flags.hard),
    baseline: await read(flags.baseline),
    others: await Promise.all((flags.bank ?? []).map(readBankFile)),
    embed: flags.encoder ? await openEncoder(flags.cache) : undefined,
    ask,
  });
  const results: Result[] = [];
  try {
    for await (const result of evaluate(queries, methods, flags.icd)) {
      if (result.method !== results.at(-1)?.method) console.error(`Scoring: ${result.method}`);
      results.push(result);
    }
  } finally {
    // If the language model fails, the methods before it have still been scored.
    if (results.length > 0)
      console.log(flags.json ? results.map((result) => JSON.stringify(result)).join('\n') : resultTables(results));
  }
}

export function defineEvaluation(bank: Command): void {
  addModelOptions(bank.command('eval <queries>'))
    .description("score the paper's methods and Shoken's ranker on a table of texts and their right terms")
    .option('--soft <file>', "the phrase bank (default: the starter bank's phrases)")
    .option('--hard <file>', 'its hard labels, if they are a file of their own')
    .option('--baseline <file>', 'a dictionary to score by itself')
    .option('--bank <file>', 'a further dictionary for "all banks"; may be repeated', collect)
    .option('--labels <column>', 'a column of right terms (default: all but "text"); may be repeated', collect)
    .option('--icd <prefix>', 'the terms that the untargeted setting allows', readPrefix, 'R')
    .option('--no-encoder', 'leave out the methods that need the encoder')
    .option(...CACHE_OPTION)
    .option('--json', 'write a line of JSON for each result, in place of tables')
    .action(run);
}
