'use client';

import { useRouter } from 'next/navigation';
import { Form } from '@/components/ui/action';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { api } from '@/lib/client/api';
import { onboardingMessages } from '@/lib/i18n/onboarding';

export function CourseUpload({ path }: { path: string }) {
  const t = useT();
  const router = useRouter();
  async function upload({ file }: Record<string, unknown>, form: HTMLFormElement) {
    await api('PUT', path, file);
    form.reset();
    router.refresh();
  }
  return (
    <Form inline variant="secondary" submit={t(onboardingMessages.upload)} onSubmit={upload}>
      <Field label={t(onboardingMessages.file)}>
        <Input type="file" name="file" accept=".json" required />
      </Field>
    </Form>
  );
}
