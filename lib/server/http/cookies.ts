import { LOCALES, type Locale } from '@/lib/i18n/locale';

/** Our cookies hold only characters that need no decoding. */
export function readCookie(headers: Headers, name: string): string | undefined {
  const pairs = headers.get('cookie')?.split(/; */);
  return pairs?.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** The language that the user chose, or else the first of ours that their browser lists. */
export function localeOf(headers: Headers): Locale {
  const wanted = readCookie(headers, 'shoken.locale') ?? /\b(ja|en)\b/.exec(headers.get('accept-language') ?? '')?.[1];
  return LOCALES.find((locale) => locale === wanted) ?? 'en';
}
