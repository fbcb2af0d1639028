import type { Command } from 'commander';
import { ShokenError } from '@/lib/core/errors';
import { accessMessages } from '@/lib/i18n/access';
import { SYSTEM } from '@/lib/server/access/actor';
import { changeUser, listUsers, resetAccount } from '@/lib/server/access/users';
import { withDatabase } from '@/lib/server/database/open';

async function list(): Promise<void> {
  for (const { email, name, admin, disabled, secondFactor } of await listUsers()) {
    const marks = [admin && 'admin', disabled && 'disabled', secondFactor && 'second factor'].filter(Boolean);
    console.log([email, name, marks.join(', ')].join('\t'));
  }
}

async function recover(email: string, { admin, url }: { admin?: boolean; url: string }): Promise<void> {
  const user = (await listUsers()).find((listed) => listed.email === email.trim().toLowerCase());
  if (!user) throw new ShokenError('not-found', accessMessages.noUser(email));
  await changeUser(SYSTEM, user.id, { admin, disabled: false });
  console.log(url.replace(/\/$/, '') + (await resetAccount(SYSTEM, user.id, { secondFactor: true })));
}

export function define(command: Command): void {
  command
    .command('list')
    .description('list every user')
    .action(() => withDatabase(list));
  command
    .command('recover <email>')
    .description('enable an account, clear its second factor and API tokens, and print a link that sets its password')
    .option('--admin', 'also make it an admin')
    .option(
      '--url <address>',
      'where the workbench is served',
      process.env.SHOKEN_PROXY ?? `http://127.0.0.1:${process.env.PORT ?? 3000}`,
    )
    .action((email: string, options: Parameters<typeof recover>[1]) => withDatabase(() => recover(email, options)));
}
