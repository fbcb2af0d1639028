import { notFound } from 'next/navigation';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { DeleteRelease } from '@/components/export/delete-release';
import { ApiButton } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { JobProgress } from '@/components/ui/job-progress';
import { Card, Page, Stat } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { fileSize, fixed, percent } from '@/lib/i18n/numbers';
import { releaseMessages as messages } from '@/lib/i18n/releases';
import { runningJob } from '@/lib/server/imports/start-import';
import { readRelease } from '@/lib/server/releases/read-releases';
import { releaseParams } from '@/lib/server/releases/schemas';

export default async function ReleasePage({ params }: ProjectPageProps<{ releaseId: string }>) {
  const scope = await pageScope(params, 'lead');
  const t = await getT();
  const { releaseId } = releaseParams.safeParse(await params).data ?? notFound();
  const { name, createdAt, issue, reissues, flagged, files, statistics, card } = await orNotFound(
    readRelease(scope, releaseId),
  );
  const jobId = files ? undefined : await runningJob(scope, 'release', 'reissue');
  const api = `/api/projects/${scope.project.id}/releases`;

  return (
    <Page
      title={name}
      hint={
        <>
          <Time at={createdAt} /> · {t(messages.issue(issue))}
        </>
      }
      actions={
        <>
          <ButtonLink href={`/projects/${scope.project.id}/export/releases`}>{t(messages.all)}</ButtonLink>
          <DeleteRelease id={releaseId} name={name} />
        </>
      }
    >
      {flagged > 0 && <Notice tone="danger">{t(messages.flagged(flagged))}</Notice>}
      {reissues.length > 0 && (
        <Notice tone="warning">
          {reissues.map((reissue) => `${reissue.date}: ${t(messages.reissued(reissue))}\n`).join('')}
          {t(messages.recall)}
        </Notice>
      )}
      {files && statistics ? (
        <>
          <div className="grid grid-cols-4 gap-3">
            <Stat label={t(messages.documents)} value={fixed(statistics.documents)} />
            <Stat label={t(messages.spans)} value={fixed(statistics.spans)} />
            <Stat label={t(messages.linked)} value={fixed(statistics.linked)} />
            <Stat label={t(messages.suggested)} value={percent(statistics.suggested / statistics.spans)} />
          </div>
          <Table head={[t(messages.file), t(messages.size), 'SHA-256']} numeric={[1]}>
            {files.map((file) => (
              <tr key={file.name}>
                <td>
                  <a className="link" href={`${api}/${releaseId}/files/${file.name}`} download>
                    {file.name}
                  </a>
                </td>
                <td className="text-right">{fileSize(file.size)}</td>
                <td className="font-mono text-xs text-muted">{file.sha256}</td>
              </tr>
            ))}
          </Table>
          <Card title={t(messages.card)}>
            <pre lang="en" className="text-xs leading-5 wrap-anywhere whitespace-pre-wrap">
              {card}
            </pre>
          </Card>
        </>
      ) : (
        <Card title={t(messages.making)}>
          {jobId ? (
            <JobProgress key={jobId} jobId={jobId} />
          ) : (
            <ApiButton className="self-start" path={`${api}/remake`}>
              {t(messages.makeFiles)}
            </ApiButton>
          )}
        </Card>
      )}
    </Page>
  );
}
