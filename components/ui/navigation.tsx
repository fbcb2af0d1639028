'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { usePathname, useSearchParams } from 'next/navigation';
import { common } from '@/lib/i18n/common';
import { ButtonLink } from './button';
import { useT } from './locale';

/** Links to sibling pages. `current` is needed only where the path does not tell. */
export function Tabs({ tabs }: { tabs: { href: string; label: string; current?: boolean }[] }) {
  const path = usePathname();
  return (
    <div className="flex gap-5 border-b">
      {tabs.map(({ href, label, current = href === path }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={current ? 'page' : undefined}
          className={clsx(
            '-mb-px border-b-2 pb-2',
            current ? 'border-accent font-medium' : 'border-transparent text-muted hover:text-ink',
          )}
        >
          {label}
        </Link>
      ))}
    </div>
  );
}

/** Moves the `page` search parameter, which counts from 1, and keeps the others. */
export function Pager({ page, more }: { page: number; more: boolean }) {
  const t = useT();
  const query = Object.fromEntries(useSearchParams());
  if (page === 1 && !more) return null;
  return (
    <nav aria-label={t(common.pages)} className="flex items-center justify-end gap-3">
      {page > 1 && (
        <ButtonLink small href={{ query: { ...query, page: page - 1 } }}>
          {t(common.previous)}
        </ButtonLink>
      )}
      <span className="text-muted tabular-nums">{page}</span>
      {more && (
        <ButtonLink small href={{ query: { ...query, page: page + 1 } }}>
          {t(common.next)}
        </ButtonLink>
      )}
    </nav>
  );
}
