import { notFound } from 'next/navigation';
import * as z from 'zod';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { Counts, NoticeKind } from '@/components/import/findings';
import { ButtonLink, TextLink } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { FilterForm } from '@/components/ui/filter-form';
import { Pager } from '@/components/ui/navigation';
import { EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { withoutFlags } from '@/lib/i18n/formats';
import { importMessages as messages } from '@/lib/i18n/import';
import { noticeNames } from '@/lib/i18n/import-notices';
import { nameIn } from '@/lib/i18n/locale';
import { fixed } from '@/lib/i18n/numbers';
import { noticeQuerySchema, readImport } from '@/lib/server/imports/read-imports';

export default async function ImportReportPage({ params, searchParams }: ProjectPageProps<{ importId: string }>) {
  const scope = await pageScope(params, 'lead');
  const t = await getT();
  const id = z.uuid().safeParse((await params).importId).data ?? notFound();
  const { code, page } = await searchParams;
  const query = noticeQuerySchema.safeParse({ code: code || undefined, page }).data ?? notFound();
  const report = await orNotFound(readImport(scope, id, query));
  const base = `/projects/${scope.project.id}`;
  const codes = Object.entries(report.notices);
  return (
    <Page
      title={t(messages.report)}
      hint={
        <>
          <Time at={report.createdAt} /> · {report.by ?? t(messages.commandLine)} · {t(messages.roles[report.as])}
        </>
      }
      actions={
        <>
          <ButtonLink href={`${base}/import`}>{t(messages.another)}</ButtonLink>
          <ButtonLink variant="primary" href={`${base}/documents`}>
            {t(messages.seeDocuments)}
          </ButtonLink>
        </>
      }
    >
      <Counts counts={report} />
      {codes.length === 0 ? (
        <EmptyState title={t(messages.clean)} />
      ) : (
        <>
          <div className="flex items-center justify-between gap-3">
            <h2 className="font-semibold">{t(messages.notices)}</h2>
            <FilterForm>
              <Select name="code" aria-label={t(messages.what)} defaultValue={query.code ?? ''}>
                <option value="">{t(common.all)}</option>
                {codes.map(([name, count]) => (
                  <option key={name} value={name}>{`${t(nameIn(noticeNames, name))} (${fixed(count)})`}</option>
                ))}
              </Select>
            </FilterForm>
          </div>
          <Table head={['', t(messages.what), t(common.document), t(messages.place)]}>
            {report.list.map((notice) => (
              <tr key={notice.number} className="align-top">
                <td className="w-px">
                  <NoticeKind kind={notice.kind} />
                </td>
                <td>{withoutFlags(t(notice.message))}</td>
                <td className="min-w-32 wrap-anywhere">
                  {notice.documentId && (
                    <TextLink href={`${base}/documents/${notice.documentId}`}>{notice.id}</TextLink>
                  )}
                </td>
                <td className="min-w-40 wrap-anywhere text-muted">{notice.place}</td>
              </tr>
            ))}
          </Table>
          <Pager page={query.page} more={report.more} />
        </>
      )}
    </Page>
  );
}
