'use client';

import { ApiForm } from '@/components/ui/action';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { deletionMessages as m } from '@/lib/i18n/deletion';

export function DeleteProject({ id, name }: { id: number; name: string }) {
  const t = useT();
  return (
    <Card title={t(m.deleteProject)} hint={t(m.deleteHint)}>
      <ApiForm
        method="DELETE"
        path={`/api/projects/${id}`}
        submit={t(common.remove)}
        variant="danger"
        onDone={() => location.assign('/')}
        inline
      >
        <Field label={t(m.typeName(name))}>
          <Input name="name" autoComplete="off" required />
        </Field>
      </ApiForm>
    </Card>
  );
}
