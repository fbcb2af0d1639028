import type { Command } from 'commander';
import { restoreBackup } from '@/lib/server/backups/restore-backup';
import { withDatabase } from '@/lib/server/database/open';

export function define(command: Command): void {
  command
    .argument('<file>')
    .option('--force', 'replace an installation that holds data')
    .action(async (file: string, options: { force?: boolean }) => {
      await withDatabase(() => restoreBackup(file, options));
      console.error(`Restored ${file}.`);
    });
}
