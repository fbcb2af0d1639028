'use client';

import { useState } from 'react';
import { ApiButton } from '@/components/ui/action';
import { Badge } from '@/components/ui/badge';
import { CopyField } from '@/components/ui/copy-field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { accountMessages } from '@/lib/i18n/account';
import { adminMessages as m } from '@/lib/i18n/admin';
import { common } from '@/lib/i18n/common';
import type { Localized } from '@/lib/i18n/locale';
import { shell } from '@/lib/i18n/shell';
import type { listUsers } from '@/lib/server/access/users';

export function Users({ users }: { users: Awaited<ReturnType<typeof listUsers>> }) {
  const t = useT();
  const [link, setLink] = useState<{ title: Localized; url: string }>();
  const show =
    (title: Localized) =>
    ({ path }: { path: string }) =>
      setLink({ title, url: location.origin + path });
  return (
    <>
      <div className="flex items-center gap-3">
        <ApiButton path="/api/admin/users" onDone={show(m.invitationLink)}>
          {t(m.invite)}
        </ApiButton>
        <p className="text-muted">{t(m.inviteHint)}</p>
      </div>
      {link && (
        <Card title={t(link.title)} className="sticky top-12 z-10">
          <CopyField label={t(m.link)} value={link.url} />
        </Card>
      )}
      <Table head={[t(common.name), t(common.status), t(shell.projects), '']} numeric={[2]}>
        {users.map(({ id, name, email, admin, disabled, secondFactor, singleSignOn, projects }) => {
          const path = `/api/admin/users/${id}`;
          const reset = { small: true, path: `${path}/reset`, onDone: show(m.linkFor(name)) };
          return (
            <tr key={id}>
              <td>
                {name}
                <div className="text-xs text-muted">{email}</div>
              </td>
              <td className="space-x-1">
                {admin && <Badge tone="accent">{t(m.admin)}</Badge>}
                {disabled && <Badge tone="danger">{t(m.disabled)}</Badge>}
                {secondFactor && <Badge>{t(accountMessages.secondFactor)}</Badge>}
                {singleSignOn && <Badge>{t(accountMessages.singleSignOn)}</Badge>}
              </td>
              <td className="text-right">{projects}</td>
              <td>
                <div className="flex flex-wrap justify-end gap-1.5">
                  <ApiButton {...reset}>{t(m.reset)}</ApiButton>
                  {secondFactor && (
                    <ApiButton {...reset} body={{ secondFactor }} confirm={t(m.confirmResetBoth(name))}>
                      {t(m.resetBoth)}
                    </ApiButton>
                  )}
                  <ApiButton small method="PATCH" path={path} body={{ admin: !admin }}>
                    {t(admin ? m.unmakeAdmin : m.makeAdmin)}
                  </ApiButton>
                  <ApiButton
                    small
                    method="PATCH"
                    path={path}
                    body={{ disabled: !disabled }}
                    variant={disabled ? 'secondary' : 'danger'}
                  >
                    {t(disabled ? m.enable : m.disable)}
                  </ApiButton>
                </div>
              </td>
            </tr>
          );
        })}
      </Table>
    </>
  );
}
