'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { useSelectedLayoutSegment } from 'next/navigation';
import { useT } from '@/components/ui/locale';
import { shell } from '@/lib/i18n/shell';
import type { Role } from '@/lib/server/database/generated/client';

type Menu = Partial<Record<keyof typeof shell.groups, (keyof typeof shell.pages)[]>>;

const MENUS: Record<Role, Menu> = {
  annotator: { work: ['annotate', 'my-work', 'practice', 'manual'] },
  expert: { decide: ['pending', 'concepts'], work: ['annotate', 'my-work', 'practice', 'manual'] },
  lead: {
    project: ['dashboard', 'documents', 'import', 'export', 'people', 'cost', 'audit', 'settings'],
    decide: ['review', 'adjudicate', 'pending', 'concepts'],
    quality: ['agreement', 'consistency', 'search', 'statistics', 'model'],
    work: ['annotate', 'my-work', 'practice', 'manual'],
  },
};

/** The editor takes the whole width, so the menu stays out of its way. */
export function ProjectMenu({ projectId, name, role }: { projectId: number; name: string; role: Role }) {
  const t = useT();
  const current = useSelectedLayoutSegment();
  if (current === 'annotate') return null;
  return (
    <nav
      aria-label={t(shell.projectMenu)}
      className="sticky top-11 h-[calc(100dvh-2.75rem)] w-48 shrink-0 overflow-y-auto border-r px-2 py-3 text-[13px]"
    >
      <p className="truncate px-2 font-semibold" title={name}>
        {name}
      </p>
      {Object.entries(MENUS[role]).map(([group, pages]) => (
        <div key={group} className="mt-2.5">
          <p className="px-2 text-[11px] text-muted">{t(shell.groups[group as keyof Menu])}</p>
          {pages.map((page) => (
            <Link
              key={page}
              href={`/projects/${projectId}/${page}`}
              prefetch={false}
              aria-current={page === current ? 'page' : undefined}
              className={clsx(
                'block rounded px-2 leading-6.5',
                page === current ? 'bg-accent/10 font-medium text-accent' : 'hover:bg-sunken',
              )}
            >
              {t(shell.pages[page])}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
