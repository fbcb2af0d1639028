'use client';

import { createContext, use, useMemo, type ReactNode } from 'react';
import { translator, type Locale, type Translate } from '@/lib/i18n/locale';

const Context = createContext(translator('en'));

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }) {
  return <Context value={useMemo(() => translator(locale), [locale])}>{children}</Context>;
}

export const useT = (): Translate => use(Context);
