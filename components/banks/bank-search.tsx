'use client';

import { useState } from 'react';
import { Form, useAction } from '@/components/ui/action';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { api } from '@/lib/client/api';
import { bankMessages } from '@/lib/i18n/banks';
import { common } from '@/lib/i18n/common';
import type { BankId } from '@/lib/server/banks/list-banks';
import type { BankMatches, BankSearch as Search } from '@/lib/server/banks/search-bank';
import { RowTable } from './row-table';

const messages = bankMessages.search;

export function BankSearch({ bankId }: { bankId: BankId }) {
  const t = useT();
  const { run, failure } = useAction();
  const [found, setFound] = useState<BankMatches & Search>();
  const search = async (wanted: Search) =>
    setFound({ ...wanted, ...(await api<BankMatches>('POST', `/api/banks/${bankId}/search`, wanted)) });
  const explanation = found?.note?.explanation;
  return (
    <Card>
      <Form inline submit={t(common.search)} onSubmit={({ text }) => search({ text: text as string, variants: false })}>
        <Field label={t(messages.label)} className="flex-1">
          <Input type="search" name="text" maxLength={300} autoComplete="off" />
        </Field>
      </Form>
      {failure}
      {found?.variants && <h2 className="font-semibold">{t(messages.variantsOf(found.text))}</h2>}
      {explanation && <p>{[found.note?.english, t(explanation)].filter(Boolean).join(' — ')}</p>}
      <p role="status" className="text-xs text-muted empty:hidden">
        {found &&
          (found.rows.length
            ? `${t(messages.count(found.rows.length, found.more))} · ${t(messages.hint)}`
            : t(messages.nothing))}
      </p>
      {!!found?.rows.length && (
        <div key={`${found.variants}${found.text}`} className="max-h-112 overflow-y-auto">
          <RowTable rows={found.rows} onPick={(term) => run(() => search({ text: term, variants: true }))} />
        </div>
      )}
    </Card>
  );
}
