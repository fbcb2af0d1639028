'use client';

import { Form } from '@/components/ui/action';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { accessMessages as m } from '@/lib/i18n/access';
import { Entrance } from './entrance';
import { signInAndGo } from './sign-in';

export function SignInForm() {
  const t = useT();
  return (
    <Entrance title={t(m.signIn)}>
      <Form submit={t(m.signIn)} onSubmit={(values) => signInAndGo(values, '/')}>
        <Field label={t(m.email)}>
          <Input name="email" type="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label={t(m.password)}>
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
      </Form>
      <p className="text-xs text-muted">{t(m.noAccount)}</p>
    </Entrance>
  );
}
