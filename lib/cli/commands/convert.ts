import type { Command, OptionValues } from 'commander';
import { addReadOptions, addWriteOptions, readFiles, writeFiles } from '../file-options';

export function define(command: Command): void {
  addReadOptions(addWriteOptions(command.argument('<path...>', 'files, folders or zips'))).action(
    async (paths: string[], flags: OptionValues) => void (await writeFiles(readFiles(paths, flags), command)),
  );
}
