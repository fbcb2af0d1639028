'use client';

import { useRouter } from 'next/navigation';
import { Button } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { shell } from '@/lib/i18n/shell';

export function remember(name: string, value: string): void {
  document.cookie = `shoken.${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  remember('theme', (dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark'));
}

export function Preferences() {
  const t = useT();
  const router = useRouter();
  const other = t.locale === 'ja' ? 'en' : 'ja';
  const switchLanguage = () => {
    remember('locale', other);
    router.refresh();
  };
  return (
    <>
      <Button small variant="quiet" lang={other} onClick={switchLanguage}>
        {t(shell.otherLanguage)}
      </Button>
      <Button small variant="quiet" aria-label={t(shell.theme)} title={t(shell.theme)} onClick={switchTheme}>
        ◐
      </Button>
    </>
  );
}
