'use client';

import { useEffect, useState } from 'react';
import { Form } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Button, ButtonLink } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { api } from '@/lib/client/api';
import type { ShokenError } from '@/lib/core/errors';
import { accessMessages as m } from '@/lib/i18n/access';
import { common } from '@/lib/i18n/common';
import type { describeLink } from '@/lib/server/access/links';
import { Entrance } from './entrance';
import { signInByPassword, signInWithProvider } from './sign-in';

type Description = Awaited<ReturnType<typeof describeLink>>;

/** Where every one-time link lands. The secret is the address's fragment. */
export function JoinForm({ signedInAs, provider }: { signedInAs?: string; provider?: string }) {
  const t = useT();
  const [link, setLink] = useState<Description | ShokenError>();
  useEffect(() => {
    api<Description>('POST', '/api/links/describe', { secret: location.hash.slice(1) }).then(setLink, setLink);
  }, []);
  if (!link) return <Entrance>{t(common.working)}</Entrance>;
  if (link instanceof Error) {
    return (
      <Entrance>
        <Notice tone="danger">{t(link.localized)}</Notice>
        <ButtonLink href="/sign-in">{t(m.signIn)}</ButtonLink>
      </Entrance>
    );
  }

  const { purpose, project, role, email } = link;
  const joining = purpose === 'invitation' ? signedInAs : undefined;
  const redeem = async (values: Record<string, unknown>) => {
    const { projectId } = await api<{ projectId: number | null }>('POST', '/api/links/redeem', {
      ...values,
      secret: location.hash.slice(1),
    });
    const path = projectId ? `/projects/${projectId}` : '/';
    // The link is spent by now, so whatever else signing in needs, such as a code, is asked for on its own page.
    location.assign(joining || !(await signInByPassword(values)) ? path : '/sign-in');
  };
  return (
    <Entrance
      title={t(purpose === 'invitation' ? m.invitation(project, role ? common.roles[role] : undefined) : m[purpose])}
    >
      {purpose === 'reset' && <p className="text-muted">{t(m.resetEnds)}</p>}
      <Form submit={t(joining ? m.joinAs(joining) : email ? common.save : m.createAccount)} onSubmit={redeem}>
        {!joining && (
          <>
            {!email && (
              <Field label={t(common.name)}>
                <Input name="name" autoComplete="name" maxLength={100} required autoFocus />
              </Field>
            )}
            <Field label={t(m.email)}>
              <Input
                name="email"
                type="email"
                autoComplete="username"
                defaultValue={email}
                readOnly={Boolean(email)}
                required
              />
            </Field>
            <Field label={t(m.password)} hint={t(m.passwordHint)}>
              <Input name="password" type="password" autoComplete="new-password" minLength={10} required />
            </Field>
          </>
        )}
      </Form>
      {provider && purpose === 'invitation' && !joining && (
        <Button onClick={() => void signInWithProvider('/', location.hash.slice(1))}>
          {t(m.continueWith(provider))}
        </Button>
      )}
    </Entrance>
  );
}
