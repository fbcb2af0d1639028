import { headers } from 'next/headers';
import { getT, pageActor } from '@/app/context';
import { ApiButton, ApiForm } from '@/components/ui/action';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { Card } from '@/components/ui/page';
import { adminMessages as m } from '@/lib/i18n/admin';
import { common } from '@/lib/i18n/common';
import { readPolicy, readProvider } from '@/lib/server/access/sign-in-settings';

const PROVIDER = '/api/admin/sign-in/provider';

export default async function SignInSettingsPage() {
  await pageActor('admin');
  const [t, policy, provider, sent] = await Promise.all([getT(), readPolicy(), readProvider(), headers()]);
  const remove = provider && (
    <ApiButton small variant="danger" method="DELETE" path={PROVIDER} confirm={t(m.confirmRemoveProvider)}>
      {t(common.remove)}
    </ApiButton>
  );
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <Card title={t(m.policy)}>
        <ApiForm method="PUT" path="/api/admin/sign-in" submit={t(common.save)}>
          <Checkbox
            name="requireSecondFactor"
            label={t(m.requireSecondFactor)}
            defaultChecked={policy.requireSecondFactor}
          />
          <Field label={t(m.idleMinutes)}>
            <Input
              name="idleMinutes"
              type="number"
              min={5}
              max={1440}
              defaultValue={policy.idleMinutes}
              required
              className="w-28"
            />
          </Field>
        </ApiForm>
      </Card>
      <Card title={t(m.provider)} hint={t(m.providerHint)} actions={remove}>
        <ApiForm method="PUT" path={PROVIDER} submit={t(common.save)}>
          <Field label={t(m.redirect)}>
            <Input
              readOnly
              value={`${sent.get('x-forwarded-proto')}://${sent.get('host')}/api/auth/callback/oidc`}
              className="bg-sunken"
            />
          </Field>
          <Field label={t(m.providerName)}>
            <Input name="name" defaultValue={provider?.name} maxLength={60} required />
          </Field>
          <Field label={t(m.issuer)}>
            <Input name="issuer" type="url" defaultValue={provider?.issuer} required />
          </Field>
          <Field label={t(m.clientId)}>
            <Input name="clientId" defaultValue={provider?.clientId} autoComplete="off" required />
          </Field>
          <Field label={t(m.clientSecret)}>
            <Input
              name="clientSecret"
              type="password"
              autoComplete="new-password"
              placeholder={provider && t(m.unchanged)}
              required={!provider}
            />
          </Field>
        </ApiForm>
      </Card>
    </div>
  );
}
