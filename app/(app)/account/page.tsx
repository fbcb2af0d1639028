import { getT, pageActor } from '@/app/context';
import { ConnectProvider } from '@/components/account/connect-provider';
import { NewToken } from '@/components/account/new-token';
import { SecondFactor } from '@/components/account/second-factor';
import { ApiButton, ApiForm } from '@/components/ui/action';
import { Field, Input } from '@/components/ui/field';
import { Card, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { accountMessages as m } from '@/lib/i18n/account';
import { common } from '@/lib/i18n/common';
import { readProvider } from '@/lib/server/access/sign-in-settings';
import { listTokens } from '@/lib/server/access/tokens';
import { readAccount } from '@/lib/server/access/users';
import { listProjects } from '@/lib/server/projects/list-projects';

export default async function AccountPage() {
  const [t, actor] = await Promise.all([getT(), pageActor()]);
  const [account, provider, tokens, projects] = await Promise.all([
    readAccount(actor),
    readProvider(),
    listTokens(actor),
    listProjects(actor),
  ]);
  return (
    <Page title={t(m.title)} hint={account.email} narrow>
      <Card>
        <ApiForm method="PATCH" path="/api/account" submit={t(common.save)} inline>
          <Field label={t(common.name)}>
            <Input name="name" defaultValue={account.name} maxLength={100} required />
          </Field>
        </ApiForm>
      </Card>
      {account.password && (
        <>
          <Card title={t(m.changePassword)} hint={t(m.passwordHint)}>
            <ApiForm method="PUT" path="/api/account/password" submit={t(m.changePassword)} inline>
              <Field label={t(m.current)}>
                <Input name="current" type="password" autoComplete="current-password" required />
              </Field>
              <Field label={t(m.fresh)}>
                <Input name="password" type="password" autoComplete="new-password" minLength={10} required />
              </Field>
            </ApiForm>
          </Card>
          <Card title={t(m.secondFactor)} hint={t(account.secondFactor ? m.secondFactorOn : m.secondFactorOff)}>
            <SecondFactor key={`${account.secondFactor}`} on={account.secondFactor} />
          </Card>
        </>
      )}
      {provider && (
        <Card title={t(m.singleSignOn)}>
          {account.issuers.includes(provider.issuer) ? (
            t(m.connected(provider.name))
          ) : (
            <ConnectProvider label={t(m.connect(provider.name))} />
          )}
        </Card>
      )}
      <Card
        title={t(m.tokens)}
        hint={t(m.tokensHint)}
        actions={
          <a className="link" href="/api/openapi.json">
            {t(m.openApi)}
          </a>
        }
      >
        {tokens.length > 0 && (
          <Table head={[t(common.name), t(m.project), t(m.rights), t(m.expires), t(m.lastUsed), '']}>
            {tokens.map(({ id, name, project, readOnly, expiresAt, lastUsedAt }) => (
              <tr key={id}>
                <td>{name}</td>
                <td>{project?.name ?? t(common.all)}</td>
                <td>{t(readOnly ? m.readOnly : m.readWrite)}</td>
                <td>{expiresAt ? <Time at={expiresAt} /> : '—'}</td>
                <td>{lastUsedAt ? <Time at={lastUsedAt} /> : '—'}</td>
                <td>
                  <ApiButton small variant="danger" method="DELETE" path={`/api/account/tokens/${id}`}>
                    {t(m.revoke)}
                  </ApiButton>
                </td>
              </tr>
            ))}
          </Table>
        )}
        <NewToken projects={projects} />
      </Card>
    </Page>
  );
}
