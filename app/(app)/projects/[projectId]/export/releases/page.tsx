import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { ExportPage } from '@/components/export/export-page';
import { ReleaseForm } from '@/components/export/release-form';
import { Badge } from '@/components/ui/badge';
import { Button, TextLink } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { EmptyState } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { fixed } from '@/lib/i18n/numbers';
import { releaseMessages as messages } from '@/lib/i18n/releases';
import { countExport } from '@/lib/server/exports/select-documents';
import { runningJob } from '@/lib/server/imports/start-import';
import { listReleases } from '@/lib/server/releases/read-releases';

export default async function ReleasesPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const t = await getT();
  const [releases, counts, running] = await Promise.all([
    listReleases(scope),
    countExport(scope, {}),
    runningJob(scope, 'release'),
  ]);
  const base = `/projects/${scope.project.id}/export/releases`;
  const options = releases.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
  return (
    <ExportPage releases t={t} projectId={scope.project.id}>
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_27rem]">
        <div className="flex flex-col gap-4">
          <p className="text-muted">{t(messages.hint)}</p>
          {releases.length === 0 ? (
            <EmptyState title={t(messages.none)}>{t(messages.noneHint)}</EmptyState>
          ) : (
            <Table head={[common.name, messages.frozen, messages.documents, messages.spans].map(t)} numeric={[2, 3]}>
              {releases.map(({ id, name, createdAt, issue, flagged, statistics }) => (
                <tr key={id}>
                  <td className="space-x-2">
                    <TextLink href={`${base}/${id}`}>{name}</TextLink>
                    {issue > 1 && <Badge tone="warning">{t(messages.issue(issue))}</Badge>}
                    {flagged > 0 && <Badge tone="danger">{t(messages.flaggedBadge)}</Badge>}
                    {!statistics && <Badge>{t(messages.making)}</Badge>}
                  </td>
                  <td>
                    <Time at={createdAt} />
                  </td>
                  <td className="text-right">{fixed(statistics?.documents)}</td>
                  <td className="text-right">{fixed(statistics?.spans)}</td>
                </tr>
              ))}
            </Table>
          )}
          {releases[1] && (
            <form action={`${base}/compare`} className="flex flex-wrap items-end gap-3">
              <Field label={t(messages.compareFrom)} className="w-40">
                <Select name="from" defaultValue={releases[1].id}>
                  {options}
                </Select>
              </Field>
              <Field label={t(messages.compareTo)} className="w-40">
                <Select name="to">{options}</Select>
              </Field>
              <Button type="submit">{t(messages.compare)}</Button>
            </form>
          )}
        </div>
        <ReleaseForm finished={counts.documents} name={`v${releases.length + 1}`} running={running} />
      </div>
    </ExportPage>
  );
}
