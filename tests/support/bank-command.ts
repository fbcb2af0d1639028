import { Command } from 'commander';
import { vi } from 'vitest';
import { define } from '@/lib/cli/commands/bank';

/** Runs `shoken bank` in this process, and gives its standard output. */
export async function bankCommand(...args: string[]): Promise<string> {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  define(command);
  const out = vi.spyOn(console, 'log').mockImplementation(() => {});
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  try {
    await command.parseAsync(args, { from: 'user' });
    return out.mock.calls.join('\n');
  } finally {
    out.mockRestore();
    errors.mockRestore();
  }
}
