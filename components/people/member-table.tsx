'use client';

import { useRouter } from 'next/navigation';
import { Fragment, useState } from 'react';
import { Form, useAction } from '@/components/ui/action';
import { Badge, Notice } from '@/components/ui/badge';
import { Button, TextLink } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { useProjectId } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { api } from '@/lib/client/api';
import { common } from '@/lib/i18n/common';
import type { Localized } from '@/lib/i18n/locale';
import { fixed } from '@/lib/i18n/numbers';
import { peopleMessages as m } from '@/lib/i18n/people';
import type { Workload } from '@/lib/server/people/members';
import { PeopleOptions } from './options';

export function MemberTable({ members, selfId }: { members: Workload[]; selfId: string }) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  const { run, busy, failure } = useAction();
  const [leavingId, setLeavingId] = useState<string>();
  const [outcome, setOutcome] = useState<Localized>();
  const pathOf = (userId: string) => `/api/projects/${projectId}/members/${userId}`;
  // A lead who steps down can no longer see this page.
  const reload = (userId: string) => (userId === selfId ? router.push('/') : router.refresh());

  async function changeRole(userId: string, role: string) {
    if (userId === selfId && role !== 'lead' && !confirm(t(m.stepDown))) return;
    await api('PATCH', pathOf(userId), { role });
    reload(userId);
  }

  async function remove({ userId, name }: Workload, successorId: unknown) {
    const moved = await api<{ handedOver: number; queued: number }>('DELETE', pathOf(userId), {
      successorId: successorId || undefined,
    });
    setOutcome(m.removed(name, moved.handedOver, moved.queued));
    reload(userId);
  }

  return (
    <>
      {failure}
      {outcome && <Notice tone="success">{t(outcome)}</Notice>}
      <Table head={[t(common.name), t(m.role), t(m.unfinished), t(m.submitted), '']} numeric={[2, 3]}>
        {members.map((member) => {
          const { userId, name } = member;
          const leaving = leavingId === userId;
          return (
            <Fragment key={userId}>
              <tr>
                <td>
                  <div className="flex flex-wrap items-center gap-2 wrap-anywhere">
                    <TextLink href={`/projects/${projectId}/documents?annotator=${userId}`}>{name}</TextLink>
                    <span className="text-xs text-muted">{member.email}</span>
                    {userId === selfId && <Badge>{t(m.you)}</Badge>}
                    {member.disabled && <Badge tone="warning">{t(m.disabled)}</Badge>}
                  </div>
                </td>
                <td>
                  <Select
                    aria-label={t(m.roleOf(name))}
                    value={member.role}
                    disabled={busy}
                    onChange={({ target: { value } }) => run(() => changeRole(userId, value))}
                  >
                    <Options labels={common.roles} />
                  </Select>
                </td>
                <td className="text-right">{fixed(member.unfinished)}</td>
                <td className="text-right">{fixed(member.submitted)}</td>
                <td className="text-right">
                  <Button
                    small
                    variant="quiet"
                    disabled={busy}
                    aria-expanded={leaving}
                    onClick={() => setLeavingId(leaving ? undefined : userId)}
                  >
                    {t(leaving ? common.cancel : m.leave)}
                  </Button>
                </td>
              </tr>
              {leaving && (
                <tr className="bg-sunken">
                  <td colSpan={5}>
                    <p className="font-medium">{t(m.leaveTitle(name))}</p>
                    <p className="mb-3 text-muted">{t(m.leaveHint(member.unfinished))}</p>
                    <Form
                      inline
                      variant="danger"
                      submit={t(m.remove)}
                      onSubmit={(form) => remove(member, form.successor)}
                    >
                      <Field label={t(m.successor)}>
                        <Select name="successor">
                          <option value="">{t(m.toQueue)}</option>
                          <PeopleOptions people={members.filter((other) => other !== member && !other.disabled)} />
                        </Select>
                      </Field>
                    </Form>
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </Table>
    </>
  );
}
