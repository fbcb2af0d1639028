'use client';

import { useT } from './locale';
import { useHydrated } from './use-hydrated';

/** A moment in the reader's own time zone, which only the browser knows. */
export function Time({ at }: { at: Date | string }) {
  const { locale } = useT();
  const date = new Date(at);
  const shown = useHydrated()
    ? date.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
    : date.toISOString().slice(0, 10);
  return (
    <time dateTime={date.toISOString()} className="whitespace-nowrap">
      {shown}
    </time>
  );
}
