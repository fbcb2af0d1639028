import { constants, setPriority } from 'node:os';
import { Option, type Command } from 'commander';
import { withDatabase } from '@/lib/server/database/open';
import { work } from '@/lib/server/jobs/worker';
import { stopSignal } from '../stop-signal';

export function define(command: Command): void {
  command.addOption(new Option('--supervised').hideHelp()).action(async ({ supervised }: { supervised?: boolean }) => {
    const signal = stopSignal();
    // Beside its app, the worker yields to annotators' saves. The app then keeps the database running, because a cluster
    // that the worker restarted would inherit the low priority.
    if (supervised) setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
    await (supervised ? work(signal) : withDatabase(() => work(signal)));
    process.exit();
  });
}
