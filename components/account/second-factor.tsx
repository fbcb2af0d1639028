'use client';

import { useState } from 'react';
import { CodeField } from '@/components/access/code-field';
import { ApiButton, ApiForm } from '@/components/ui/action';
import { CopyField } from '@/components/ui/copy-field';
import { useT } from '@/components/ui/locale';
import { accountMessages as m } from '@/lib/i18n/account';

const PATH = '/api/account/second-factor';

export function SecondFactor({ on }: { on: boolean }) {
  const t = useT();
  const [offer, setOffer] = useState<{ secret: string; image: string }>();
  if (on)
    return (
      <ApiForm method="DELETE" path={PATH} submit={t(m.switchOff)} variant="danger" inline>
        <CodeField />
      </ApiForm>
    );
  if (!offer)
    return (
      <ApiButton path={PATH} onDone={setOffer} className="self-start">
        {t(m.setUp)}
      </ApiButton>
    );
  return (
    <ApiForm method="PUT" path={PATH} submit={t(m.switchOn)}>
      <p>{t(m.scan)}</p>
      <img src={offer.image} alt={t(m.key)} className="size-44" />
      <CopyField label={t(m.key)} value={offer.secret} />
      <CodeField autoFocus />
    </ApiForm>
  );
}
