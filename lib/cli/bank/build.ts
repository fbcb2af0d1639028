import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { ShokenError } from '@/lib/core/errors';
import { paperMessages as messages } from '@/lib/i18n/paper';
import { readBankFile } from '@/lib/normalize/bank-file';
import { generatePhrases, seedsOf, withoutDuplicates } from '@/lib/normalize/paper/generate';
import { hardLabelOf, softLabel } from '@/lib/normalize/paper/soft-labels';
import { hardLabelFile, softLabelFile } from '@/lib/normalize/paper/write-bank';
import { readCount, readPrefix } from '../arguments';
import { addModelOptions, askerOf, CACHE_OPTION, openEncoder, progressLine } from './models';

interface BuildFlags {
  out: string;
  icd: string;
  surfaces?: boolean;
  parallel: number;
  soft: boolean;
}

async function build(dictionary: string, { out, icd, surfaces = false, parallel, soft }: BuildFlags, command: Command) {
  const ask = askerOf(command);
  const seeds = seedsOf((await readBankFile(dictionary)).rows, icd, surfaces);
  if (seeds.length === 0) throw new ShokenError('no-terms', messages.noTerms(dictionary, icd));
  mkdirSync(out, { recursive: true });
  // A missing encoder is found before any request is paid for.
  const embed = soft && (await openEncoder(join(out, 'embeddings.bin')));
  const write = (file: string, content: string) => {
    writeFileSync(join(out, file), content);
    console.log(join(out, file));
  };

  console.error(`Terms: ${seeds.length}. After an interruption, the same command resumes.`);
  const journal = join(out, 'answers.jsonl');
  const { rows, unanswered } = await generatePhrases(seeds, {
    ask,
    journal,
    parallel,
    onProgress: progressLine('Requests'),
  });
  write('hard-labels.tsv', hardLabelFile(rows));
  if (embed) write('soft-labels.tsv', softLabelFile(await softLabel(rows, embed)));
  console.error(`Phrases: ${rows.length}.`);
  if (unanswered) throw new ShokenError('unanswered', messages.unanswered(unanswered));
}

async function label(file: string, { out, cache }: { out: string; cache?: string }) {
  const rows = (await readBankFile(file)).rows.flatMap((row) => {
    const hard = hardLabelOf(row);
    return hard ? [{ phrase: row.phrase, persona: row.persona, term: hard.term, icd10: hard.icd10 }] : [];
  });
  writeFileSync(out, softLabelFile(await softLabel(withoutDuplicates(rows), await openEncoder(cache))));
}

export function defineBuilding(bank: Command): void {
  addModelOptions(bank.command('build <dictionary>'))
    .description("have a language model write patient phrases for a dictionary's terms, and label them")
    .requiredOption('--out <folder>', 'where the banks and the progress are kept')
    .option('--icd <prefix>', 'take the terms whose ICD-10 code starts so', readPrefix, 'R')
    .option('--surfaces', "ask about each of a term's surface forms, not once for the term")
    .option('--parallel <n>', 'requests open at once', readCount, 4)
    .option('--no-soft', 'write hard labels only, which needs no encoder')
    .action(build);
  bank
    .command('label <file>')
    .description('give soft labels to a bank that has hard ones')
    .requiredOption('--out <file>', 'the TSV file to write')
    .option(...CACHE_OPTION)
    .action(label);
}
