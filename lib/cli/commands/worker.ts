import { constants, setPriority } from 'node:os';
import type { Command } from 'commander';
import { withDatabase } from '@/lib/server/database/open';
import { work } from '@/lib/server/jobs/worker';
import { stopSignal } from '../stop-signal';

export function define(command: Command): void {
  command.action(async () => {
    const signal = stopSignal();
    await withDatabase(() => {
      // Annotators' saves come first on a shared machine.
      setPriority(constants.priority.PRIORITY_LOW);
      return work(signal);
    });
    process.exit();
  });
}
