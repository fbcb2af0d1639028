'use client';

import { useRouter } from 'next/navigation';
import { ApiForm } from '@/components/ui/action';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { projectMessages as m } from '@/lib/i18n/projects';

export function NewProject() {
  const t = useT();
  const router = useRouter();
  const open = ({ id }: { id: number }) => router.push(`/projects/${id}`);
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Card title={t(m.newProject)} hint={t(m.createHint)} className="justify-between">
        <ApiForm path="/api/projects" submit={t(m.create)} onDone={open} inline>
          <Field label={t(m.name)} className="flex-1">
            <Input name="name" maxLength={100} required />
          </Field>
        </ApiForm>
      </Card>
      <Card title={t(m.demo)} hint={t(m.demoHint)} className="justify-between">
        <ApiForm path="/api/projects/demo" submit={t(m.createDemo)} variant="secondary" onDone={open} />
      </Card>
    </div>
  );
}
