'use client';

import { useRouter } from 'next/navigation';
import { ApiButton, Form } from '@/components/ui/action';
import { buttonClass } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { api } from '@/lib/client/api';
import { upgradeMessages as messages } from '@/lib/i18n/guideline-upgrade';
import type { GuidelineState } from '@/lib/server/guideline-upgrade/read-state';
import { ProposalCard } from './proposal-card';

export function GuidelineUpgrade({ proposal, upgrading, history }: GuidelineState) {
  const t = useT();
  const router = useRouter();
  const { title, version } = useGuideline().data;
  const path = `/api/projects/${useProjectId()}/guideline`;
  const running = upgrading && !upgrading.ended;
  async function propose({ file }: Record<string, unknown>, form: HTMLFormElement) {
    await api('POST', `${path}/proposal?${new URLSearchParams({ name: (file as File).name })}`, file);
    form.reset();
    router.refresh();
  }
  const download = (
    <a href={path} download className={buttonClass()}>
      {t(messages.download)}
    </a>
  );
  return (
    <>
      <Card title={t(messages.current)} hint={`${t(title)} · ${t(messages.version(version))}`} actions={download}>
        <p className="text-muted">{t(messages.uploadHint)}</p>
        <Form inline variant="secondary" submit={t(messages.check)} onSubmit={propose}>
          <Field label={t(messages.file)}>
            <Input type="file" name="file" accept=".json,application/json" required />
          </Field>
        </Form>
      </Card>
      {upgrading && (
        <Card title={running && t(messages.upgrading)}>
          <JobProgress key={upgrading.jobId} jobId={upgrading.jobId} />
        </Card>
      )}
      {proposal && !running && <ProposalCard key={proposal.jobId} proposal={proposal} path={path} />}
      {history.length > 0 && (
        <Card
          title={t(messages.history)}
          actions={
            <ApiButton
              small
              disabled={running}
              method="DELETE"
              path={`${path}/upgrade`}
              confirm={t(messages.revertConfirm)}
            >
              {t(messages.revert)}
            </ApiButton>
          }
        >
          <Table head={[messages.date, messages.versions, messages.converted].map(t)} numeric={[2]}>
            {history.map(({ id, date, from, to, converted }) => (
              <tr key={id}>
                <td>
                  <Time at={date} />
                </td>
                <td>
                  {from} → {to}
                </td>
                <td className="text-right">{converted}</td>
              </tr>
            ))}
          </Table>
        </Card>
      )}
    </>
  );
}
