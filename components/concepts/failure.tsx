'use client';

import { Notice } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { pickerMessages } from '@/lib/i18n/concepts';
import type { Localized } from '@/lib/i18n/locale';

export function Failure({ error, retry }: { error?: Localized; retry: () => void }) {
  const t = useT();
  if (!error) return null;
  return (
    <Notice tone="danger">
      {t(error)}{' '}
      <button type="button" className="underline" onClick={retry}>
        {t(pickerMessages.retry)}
      </button>
    </Notice>
  );
}
