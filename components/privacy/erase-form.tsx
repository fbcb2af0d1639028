'use client';

import { useState } from 'react';
import { Form } from '@/components/ui/action';
import { Field, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { privacyMessages as m } from '@/lib/i18n/privacy';
import type { Withdrawn } from '@/lib/server/privacy/withdraw';
import { WithdrawnReport } from './withdrawn';

export function EraseForm({ externalId }: { externalId?: string }) {
  const t = useT();
  const path = `/api/projects/${useProjectId()}/erasures`;
  const [result, setResult] = useState<Withdrawn>();
  const erase = async (values: Record<string, unknown>) => {
    setResult(undefined);
    if (confirm(t(m.confirmErase(String(values.value))))) setResult(await api<Withdrawn>('POST', path, values));
  };
  return (
    <Card title={t(m.erase)} hint={t(m.eraseHint)}>
      <Form submit={t(m.eraseNow)} variant="danger" onSubmit={erase} inline>
        <Field label={t(m.by)}>
          <Select name="by">
            <option value="id">{t(m.byId)}</option>
            <option value="group">{t(m.byGroup)}</option>
          </Select>
        </Field>
        <Field label={t(m.value)}>
          <Input name="value" defaultValue={externalId} autoComplete="off" required />
        </Field>
      </Form>
      {result && <WithdrawnReport done={m.erased(result.documents)} {...result} />}
    </Card>
  );
}
