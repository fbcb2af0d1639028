'use client';

import { common } from '@/lib/i18n/common';
import type { Localized } from '@/lib/i18n/locale';
import { Notice } from './badge';
import { useT } from './locale';

export function Failure({ error, retry }: { error?: Localized; retry: () => void }) {
  const t = useT();
  if (!error) return null;
  return (
    <Notice tone="danger">
      {t(error)}{' '}
      <button type="button" className="underline" onClick={retry}>
        {t(common.retry)}
      </button>
    </Notice>
  );
}
