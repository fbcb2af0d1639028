import { notFound } from 'next/navigation';
import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { PeopleOptions } from '@/components/people/options';
import { ApproveAll } from '@/components/review/approve-all';
import { ButtonLink, TextLink } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { FilterForm } from '@/components/ui/filter-form';
import { Pager, Tabs } from '@/components/ui/navigation';
import { EmptyState, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { documentMessages } from '@/lib/i18n/documents';
import { minutes, percent } from '@/lib/i18n/numbers';
import { reviewMessages as m } from '@/lib/i18n/review';
import { shell } from '@/lib/i18n/shell';
import { listMembers } from '@/lib/server/people/members';
import { listWork, reviewFilterSchema } from '@/lib/server/review/list-work';
import { reviewHref } from './links';

export default async function ReviewPage({ params, searchParams }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const filter = reviewFilterSchema.safeParse(await searchParams).data ?? notFound();
  const [{ work, total, more }, people] = await Promise.all([listWork(scope, filter), listMembers(scope)]);
  const { id: projectId, reviewShare } = scope.project;
  const tabs = reviewFilterSchema.shape.list.unwrap().options.map((list) => ({
    href: reviewHref(projectId, { ...filter, list }),
    label: t(m.lists[list]),
    current: list === filter.list,
  }));
  const head = [
    common.document,
    common.roles.annotator,
    documentMessages.spans,
    documentMessages.minutes,
    m.submittedAt,
  ];
  const first = filter.list === 'waiting' || filter.list === 'submitted' ? work[0] : undefined;
  return (
    <Page
      title={t(shell.pages.review)}
      hint={t(m.hint)}
      actions={
        first && (
          <>
            <ApproveAll work={work} />
            <ButtonLink variant="primary" href={reviewHref(projectId, filter, first.id)}>
              {t(m.start)}
            </ButtonLink>
          </>
        )
      }
    >
      <Tabs tabs={tabs} />
      <FilterForm key={filter.annotator}>
        <input type="hidden" name="list" value={filter.list} />
        <Field label={t(common.roles.annotator)} className="w-56">
          <Select name="annotator" defaultValue={filter.annotator}>
            <option value="">{t(common.all)}</option>
            <PeopleOptions people={people} />
          </Select>
        </Field>
        <p role="status" className="ml-auto leading-8 text-muted">
          {t(m.total(total))}
        </p>
      </FilterForm>
      {work.length ? (
        <Table head={head.map((label) => t(label))} numeric={[2, 3]}>
          {work.map(({ id, externalId, owner, spanCount, activeMs, submittedAt }) => (
            <tr key={id}>
              <td className="max-w-80 truncate">
                <TextLink href={reviewHref(projectId, filter, id)}>{externalId}</TextLink>
              </td>
              <td>{owner}</td>
              <td className="text-right">{spanCount}</td>
              <td className="text-right">{minutes(activeMs)}</td>
              <td className="text-muted">{submittedAt && <Time at={submittedAt} />}</td>
            </tr>
          ))}
        </Table>
      ) : (
        <EmptyState
          title={t(m.none)}
          action={<ButtonLink href={`/projects/${projectId}/settings`}>{t(m.changeShare)}</ButtonLink>}
        >
          {t(m.noneHint(percent(reviewShare)))}
        </EmptyState>
      )}
      <Pager page={filter.page} more={more} />
    </Page>
  );
}
