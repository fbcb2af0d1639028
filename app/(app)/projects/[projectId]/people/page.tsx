import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { InviteForm } from '@/components/people/invite-form';
import { MemberTable } from '@/components/people/member-table';
import { ApiButton } from '@/components/ui/action';
import { Card, EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { peopleMessages as m } from '@/lib/i18n/people';
import { shell } from '@/lib/i18n/shell';
import { listInvitations } from '@/lib/server/people/invitations';
import { listWorkloads } from '@/lib/server/people/members';

export default async function PeoplePage({ params }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const [members, invitations] = await Promise.all([listWorkloads(scope), listInvitations(scope)]);
  return (
    <Page title={t(shell.pages.people)} hint={t(m.roleHint)}>
      <Card title={t(m.invite)} hint={t(m.inviteHint)}>
        <InviteForm />
        {invitations.length > 0 && (
          <Table head={[t(m.openLinks), t(m.role), t(m.expires), '']}>
            {invitations.map(({ id, label, role, expiresAt }) => (
              <tr key={id}>
                <td className="wrap-anywhere">{label ?? '—'}</td>
                <td>{role && t(common.roles[role])}</td>
                <td>
                  <Time at={expiresAt} />
                </td>
                <td className="text-right">
                  <ApiButton
                    small
                    variant="quiet"
                    method="DELETE"
                    path={`/api/projects/${scope.project.id}/invitations/${id}`}
                  >
                    {t(m.revoke)}
                  </ApiButton>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Card>
      {members.length ? (
        <MemberTable members={members} selfId={scope.userId} />
      ) : (
        <EmptyState title={t(m.none)}>{t(m.noneHint)}</EmptyState>
      )}
    </Page>
  );
}
