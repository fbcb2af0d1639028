'use client';

import { ApiForm } from '@/components/ui/action';
import { Checkbox, Field, Input, PercentInput, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { useProjectId } from '@/components/ui/project';
import { common } from '@/lib/i18n/common';
import { settingsMessages as m } from '@/lib/i18n/settings';
import type { Settings } from '@/lib/server/projects/settings';

export function SettingsForm({ settings }: { settings: Settings }) {
  const t = useT();
  const share = (name: 'doubleShare' | 'reviewShare' | 'goldShare') => (
    <Field label={t(m[name])} hint={t(m[`${name}Hint`])}>
      <PercentInput name={name} share={settings[name]} />
    </Field>
  );
  return (
    <ApiForm method="PATCH" path={`/api/projects/${useProjectId()}/settings`} submit={t(common.save)}>
      <div className="mb-2 grid gap-x-8 gap-y-5 md:grid-cols-2">
        <Field label={t(m.name)}>
          <Input name="name" required maxLength={100} defaultValue={settings.name} />
        </Field>
        <Field label={t(m.order)} hint={t(m.orderHint)}>
          <Select name="queueOrder" defaultValue={settings.queueOrder}>
            <Options labels={m.orders} />
          </Select>
        </Field>
        <Field label={t(m.annotators)} hint={t(m.annotatorsHint)}>
          <Input
            name="annotatorsPerDocument"
            type="number"
            required
            min={1}
            max={9}
            defaultValue={settings.annotatorsPerDocument}
            className="w-28"
          />
        </Field>
        {share('doubleShare')}
        {share('reviewShare')}
        {share('goldShare')}
        <div className="flex flex-col gap-1">
          <Checkbox name="requireConcepts" label={t(m.requireConcepts)} defaultChecked={settings.requireConcepts} />
          <p className="text-xs text-muted">{t(m.requireConceptsHint)}</p>
        </div>
      </div>
    </ApiForm>
  );
}
