'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ApiForm } from '@/components/ui/action';
import { CopyField } from '@/components/ui/copy-field';
import { Field, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { useProjectId } from '@/components/ui/project';
import { common } from '@/lib/i18n/common';
import { peopleMessages as m } from '@/lib/i18n/people';

export function InviteForm() {
  const t = useT();
  const router = useRouter();
  const [link, setLink] = useState<string>();
  return (
    <>
      <ApiForm<{ path: string }>
        inline
        path={`/api/projects/${useProjectId()}/invitations`}
        submit={t(m.makeLink)}
        onDone={({ path }) => {
          setLink(location.origin + path);
          router.refresh();
        }}
      >
        <Field label={t(m.role)}>
          <Select name="role">
            <Options labels={common.roles} />
          </Select>
        </Field>
        <Field label={t(m.label)} className="w-64">
          <Input name="label" maxLength={100} autoComplete="off" />
        </Field>
      </ApiForm>
      {link && (
        <div className="flex flex-col gap-1">
          <CopyField label={t(m.link)} value={link} />
          <p className="text-xs text-muted">{t(m.shownOnce)}</p>
        </div>
      )}
    </>
  );
}
