import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { USUAL_TOP } from '@/lib/normalize/candidate';
import { Ranker } from '@/lib/normalize/ranker';
import { loadStarterBank } from '@/lib/normalize/starter';
import { collect, readCount, readPrefix } from '../arguments';
import { print } from '../print';

interface Options {
  bank?: string[];
  icd?: string;
  terms?: string[];
  top: number;
  encoder?: boolean;
}

export function define(command: Command): void {
  command
    .option('--bank <file>', 'a CSV, TSV or xlsx bank to load beside the starter bank; repeatable', collect)
    .option('--icd <prefix>', 'only terms whose ICD-10 code starts so', readPrefix)
    .option('--terms <a,b>', 'only these terms', (value) => value.split(/[,，]/))
    .option('--top <n>', 'candidates for each line', readCount, USUAL_TOP)
    .option('--encoder', "use the installed sentence encoder too, for patients' phrases")
    .action(async ({ bank = [], top, encoder, ...narrowing }: Options) => {
      const banks = [loadStarterBank()];
      // File readers and the encoder are slow to load, and most runs need neither.
      for (const file of bank) banks.push(await (await import('@/lib/normalize/bank-file')).readBankFile(file));
      const ranker = new Ranker(banks, narrowing).calibrate();
      if (encoder) await (await import('@/lib/server/banks/ranker-encoder')).addEncoder(ranker);
      for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
        const text = line.replace(/^\ufeff/, '');
        const candidates = (await ranker.rankWithEncoder({ text }, { top })).map(
          ({ term, icd10 = null, english: _english, explanation: _explanation, ...rest }) => ({
            term,
            icd10,
            ...rest,
          }),
        );
        await print(`${JSON.stringify({ text, candidates })}\n`);
      }
    });
}
