'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Form } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { CopyField } from '@/components/ui/copy-field';
import { Field, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { api } from '@/lib/client/api';
import { accountMessages as m } from '@/lib/i18n/account';
import { common } from '@/lib/i18n/common';

export function NewToken({ projects }: { projects: { id: number; name: string }[] }) {
  const t = useT();
  const router = useRouter();
  const [secret, setSecret] = useState<string>();
  const create = async ({ project, rights, ...values }: Record<string, unknown>) => {
    const body = { ...values, projectId: Number(project) || null, readOnly: rights === 'read' };
    setSecret((await api<{ secret: string }>('POST', '/api/account/tokens', body)).secret);
    router.refresh();
  };
  return (
    <>
      <Form submit={t(m.createToken)} onSubmit={create} inline>
        <Field label={t(common.name)} className="w-32">
          <Input name="name" maxLength={100} required />
        </Field>
        <Field label={t(m.project)} className="w-36">
          <Select name="project">
            {projects.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">{t(common.all)}</option>
          </Select>
        </Field>
        <Field label={t(m.rights)}>
          <Select name="rights">
            <option value="read">{t(m.readOnly)}</option>
            <option value="write">{t(m.readWrite)}</option>
          </Select>
        </Field>
        <Field label={t(m.days)} className="w-24">
          <Input name="days" type="number" min={1} max={3650} defaultValue={90} />
        </Field>
      </Form>
      {secret && <Notice tone="warning">{t(m.shownOnce)}</Notice>}
      {secret && <CopyField label={t(m.newToken)} value={secret} />}
    </>
  );
}
