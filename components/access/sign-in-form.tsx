'use client';

import { useState } from 'react';
import { Form } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { accessMessages as m } from '@/lib/i18n/access';
import { CodeField } from './code-field';
import { Entrance } from './entrance';
import { signInByPassword, signInFailure, signInWithProvider } from './sign-in';

/** `failed` is the code with which a visit to the provider came back. */
export function SignInForm({ provider, failed }: { provider?: string; failed?: string }) {
  const t = useT();
  const [failure, setFailure] = useState(failed);
  const submit = async (values: Record<string, unknown>) => {
    const code = await signInByPassword(values);
    if (code) setFailure(code);
    else location.assign('/');
  };
  return (
    <Entrance title={t(m.signIn)}>
      <Form submit={t(m.signIn)} onSubmit={submit}>
        <Field label={t(m.email)}>
          <Input name="email" type="email" autoComplete="username" required autoFocus />
        </Field>
        <Field label={t(m.password)}>
          <Input name="password" type="password" autoComplete="current-password" required />
        </Field>
        {(failure === 'code-needed' || failure === 'wrong-code') && <CodeField autoFocus />}
      </Form>
      {failure && failure !== 'code-needed' && <Notice tone="danger">{t(signInFailure(failure))}</Notice>}
      {provider && (
        <Form submit={t(m.continueWith(provider))} variant="secondary" onSubmit={() => signInWithProvider('/')} />
      )}
      <p className="text-xs text-muted">{t(m.noAccount)}</p>
    </Entrance>
  );
}
