'use client';

import { useState } from 'react';
import { useAction } from '@/components/ui/action';
import { Checkbox } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { bankMessages as messages } from '@/lib/i18n/banks';
import { bankName } from '@/lib/i18n/concepts';
import type { BankSummary } from '@/lib/server/banks/list-banks';

/** Saves at once. If that fails, the box goes back to what the server holds. */
export function BankChoice({ bank }: { bank: BankSummary & { used: boolean } }) {
  const t = useT();
  const path = `/api/projects/${useProjectId()}/banks/${bank.id}`;
  const { run, busy, failure } = useAction();
  const [used, setUsed] = useState(bank.used);
  const choose = (wanted: boolean) => {
    setUsed(wanted);
    run(() =>
      api('PUT', path, { used: wanted }).catch((error: unknown) => {
        setUsed(!wanted);
        throw error;
      }),
    );
  };
  return (
    <>
      <Checkbox
        label={<span className="sr-only">{t(messages.choice.use(t(bankName(bank.name))))}</span>}
        checked={used}
        disabled={busy || bank.id === 'starter'}
        onChange={({ target }) => choose(target.checked)}
      />
      {failure}
    </>
  );
}
