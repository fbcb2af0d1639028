'use client';

import { common } from '@/lib/i18n/common';
import { Button } from './button';
import { useT } from './locale';

/** A pager for lists whose filter must stay out of the URL. */
export function PageTurner({ page, more, onTurn }: { page: number; more: boolean; onTurn: (page: number) => void }) {
  const t = useT();
  if (page === 1 && !more) return null;
  return (
    <nav aria-label={t(common.pages)} className="flex items-center justify-end gap-3">
      <Button small disabled={page === 1} onClick={() => onTurn(page - 1)}>
        {t(common.previous)}
      </Button>
      <span className="text-muted tabular-nums">{page}</span>
      <Button small disabled={!more} onClick={() => onTurn(page + 1)}>
        {t(common.next)}
      </Button>
    </nav>
  );
}
