'use client';

import type { Locale } from '@/lib/i18n/locale';
import { useT } from './locale';
import { useHydrated } from './use-hydrated';

const formats: Partial<Record<Locale, Intl.DateTimeFormat>> = {};

/** A moment in the reader's own time zone, which only the browser knows. */
export function Time({ at }: { at: Date | string }) {
  const { locale } = useT();
  const date = new Date(at);
  const shown = useHydrated()
    ? (formats[locale] ??= new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })).format(date)
    : date.toISOString().slice(0, 10);
  return (
    <time dateTime={date.toISOString()} className="whitespace-nowrap">
      {shown}
    </time>
  );
}
