'use client';

import Link from 'next/link';
import { ApiButton } from '@/components/ui/action';
import { ButtonLink } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { shell } from '@/lib/i18n/shell';
import { Logo } from './logo';
import { Preferences } from './preferences';

export function TopBar({ name, admin }: { name: string; admin: boolean }) {
  const t = useT();
  return (
    <header className="sticky top-0 z-20 flex h-11 items-center gap-1 border-b bg-surface px-4">
      <Link href="/" prefetch={false} className="mr-4">
        <Logo />
      </Link>
      <nav aria-label={t(shell.mainMenu)} className="flex flex-1 gap-1">
        <ButtonLink small variant="quiet" href="/">
          {t(shell.projects)}
        </ButtonLink>
        {admin && (
          <ButtonLink small variant="quiet" href="/banks">
            {t(shell.banks)}
          </ButtonLink>
        )}
        {admin && (
          <ButtonLink small variant="quiet" href="/admin">
            {t(shell.admin)}
          </ButtonLink>
        )}
      </nav>
      <Preferences />
      <ButtonLink small variant="quiet" href="/account">
        {name}
      </ButtonLink>
      <ApiButton small variant="quiet" method="DELETE" path="/api/session" onDone={() => location.assign('/sign-in')}>
        {t(shell.signOut)}
      </ApiButton>
    </header>
  );
}
