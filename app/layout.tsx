import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { LocaleProvider } from '@/components/ui/locale';
import { getT } from './context';
import './globals.css';

export const metadata = { title: 'Shoken' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const { locale } = await getT();
  const theme = (await cookies()).get('shoken.theme')?.value === 'dark' ? 'dark' : 'light';
  return (
    <html lang={locale} data-theme={theme}>
      <body>
        <LocaleProvider locale={locale}>{children}</LocaleProvider>
      </body>
    </html>
  );
}
