import type { Command } from 'commander';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { readBankFile } from '@/lib/normalize/bank-file';
import { USUAL_TOP } from '@/lib/normalize/candidate';
import { Ranker } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';
import { collect, readCount, readPrefix } from '../arguments';

interface Options {
  bank?: string[];
  icd?: string;
  terms?: string[];
  top: number;
}

export function define(command: Command): void {
  command
    .option('--bank <file>', 'a CSV, TSV or xlsx bank to load beside the starter bank; repeatable', collect)
    .option('--icd <prefix>', 'only terms whose ICD-10 code starts so', readPrefix)
    .option('--terms <a,b>', 'only these terms', (value) => value.split(/[,，]/))
    .option('--top <n>', 'candidates for each line', readCount, USUAL_TOP)
    .action(async ({ bank = [], top, ...narrowing }: Options) => {
      const banks = [loadStarterBank()];
      for (const file of bank) banks.push(await readBankFile(file));
      const ranker = new Ranker(banks, narrowing).calibrate();
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        const text = line.replace(/^\ufeff/, '');
        const candidates = ranker
          .rank({ text }, { top })
          .map(({ term, icd10 = null, english: _english, explanation: _explanation, ...rest }) => ({
            term,
            icd10,
            ...rest,
          }));
        if (!process.stdout.write(`${JSON.stringify({ text, candidates })}\n`)) await once(process.stdout, 'drain');
      }
    });
}
