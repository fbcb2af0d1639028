import type { Command } from 'commander';
import { SYSTEM } from '@/lib/server/access/actor';
import { backUpTo } from '@/lib/server/backups/backups';
import { withDatabase } from '@/lib/server/database/open';

export function define(command: Command): void {
  command.requiredOption('--out <file>', 'the file to write').action(async ({ out }: { out: string }) => {
    await withDatabase(() => backUpTo(SYSTEM, out));
    console.error(`Wrote ${out}. It holds the records and the installation's secrets, unencrypted.`);
  });
}
