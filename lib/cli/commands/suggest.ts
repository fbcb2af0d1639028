import type { Command } from 'commander';
import { lungGuideline } from '@/guidelines/lung-2020';
import { writeDocuments } from '@/lib/formats/write';
import { readBankFile } from '@/lib/normalize/bank-file';
import type { TrainingDocument } from '@/lib/tagger/learner';
import { starterLearner } from '@/lib/tagger/starter';
import { collect } from '../arguments';
import { addReadOptions, readFiles } from '../file-options';
import { print } from '../print';

interface Options {
  train?: string[];
  bank?: string[];
}

export function define(command: Command): void {
  addReadOptions(command.argument('<path...>', 'files, folders or zips to tag; their own spans are ignored'))
    .option('--train <path>', 'tagged documents to learn from; may be repeated', collect)
    .option('--bank <file>', 'a CSV, TSV or xlsx bank to use beside the starter bank; may be repeated', collect)
    .action(async (paths: string[], { train, bank = [], ...flags }: Options) => {
      // The first document is read before training, so that a wrong path fails at once.
      const documents = readFiles(paths, flags);
      let next = await documents.next();
      const training: TrainingDocument[] = [];
      let untagged = 0;
      for await (const document of train ? readFiles(train) : []) {
        if (document.spans.length) training.push(document);
        else untagged++;
      }
      if (untagged) console.error(`Training documents left out because they have no spans: ${untagged}.`);
      const banks = await Promise.all(bank.map((file) => readBankFile(file)));
      const tagger = (await starterLearner(lungGuideline, banks)).train(training);
      async function* tagged() {
        for (; !next.done; next = await documents.next())
          yield { ...next.value, spans: tagger.tag(next.value.text).suggestions };
      }
      const { pieces, summary } = writeDocuments(tagged(), { guideline: lungGuideline, format: 'jsonl' });
      for await (const { content } of pieces) await print(content);
      console.error(`Learned from: ${training.length}. Documents: ${summary.documents}. Spans: ${summary.spans}.`);
    });
}
