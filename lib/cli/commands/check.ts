import type { Command, OptionValues } from 'commander';
import { describePosition } from '@/lib/formats/notice';
import { readDocuments } from '@/lib/formats/read';
import { addReadOptions, readOptionsOf, warn } from '../file-options';
import { print } from '../print';

export function define(command: Command): void {
  addReadOptions(command.argument('<path...>', 'files, folders or zips')).action(
    async (paths: string[], flags: OptionValues) => {
      let [documents, broken] = [0, 0];
      for await (const { violations, notices } of readDocuments(paths, readOptionsOf(flags))) {
        documents++;
        broken += violations.length;
        const rules = new Set<string>(violations.map(({ rule }) => rule));
        notices.filter(({ code }) => !rules.has(code) && code !== 'required-attribute').forEach(warn);
        for (const { position, rule, message } of violations)
          await print(`${describePosition(position)}: ${rule}: ${message.en}\n`);
      }
      console.error(`Documents: ${documents}. Broken rules: ${broken}.`);
      if (broken) process.exitCode = 1;
    },
  );
}
