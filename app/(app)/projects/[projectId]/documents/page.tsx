import { notFound } from 'next/navigation';
import * as z from 'zod';
import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import type { ActionDefaults } from '@/components/documents/action-form';
import { DocumentTable } from '@/components/documents/document-table';
import { PeopleOptions } from '@/components/people/options';
import { ButtonLink } from '@/components/ui/button';
import { Field, Input, Select } from '@/components/ui/field';
import { FilterForm } from '@/components/ui/filter-form';
import { Pager, Tabs } from '@/components/ui/navigation';
import { Options } from '@/components/ui/options';
import { EmptyState, Page } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { documentMessages as m } from '@/lib/i18n/documents';
import { fixed } from '@/lib/i18n/numbers';
import { shell } from '@/lib/i18n/shell';
import { documentFilterSchema, IDLE_DAYS } from '@/lib/server/documents/filter-documents';
import { countDocuments, listDocuments, listKinds } from '@/lib/server/documents/list-documents';
import { listMembers } from '@/lib/server/people/members';

const querySchema = documentFilterSchema.extend({ page: z.coerce.number().int().min(1).max(1e6).default(1) });
const VIEWS = documentFilterSchema.shape.only.unwrap().options;
const LIKELY_ACTION: Record<string, ActionDefaults> = {
  flagged: { name: 'unflag' },
  idle: { name: 'take-back', idleDays: IDLE_DAYS },
  gold: { name: 'unmake-gold' },
};

export default async function DocumentsPage({ params, searchParams }: ProjectPageProps) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const given = Object.entries(await searchParams).filter(([, value]) => value);
  const { page, ...filter } = querySchema.safeParse(Object.fromEntries(given)).data ?? notFound();
  const [{ rows, total, more }, kinds, people, counts] = await Promise.all([
    listDocuments(scope, filter, page),
    listKinds(scope),
    listMembers(scope),
    Promise.all(VIEWS.map((only) => countDocuments(scope, { only }))),
  ]);
  const base = `/projects/${scope.project.id}`;
  const { only } = filter;
  const tabs = VIEWS.map((view, index) => ({
    href: `${base}/documents?only=${view}`,
    label: `${t(m.only[view])} ${fixed(counts[index])}`,
    current: view === only,
  }));
  const all = <option value="">{t(common.all)}</option>;
  const importLink = <ButtonLink href={`${base}/import`}>{t(shell.pages.import)}</ButtonLink>;
  // Another filter starts with fresh controls and nothing selected.
  const key = JSON.stringify(filter);
  return (
    <Page title={t(shell.pages.documents)} actions={importLink}>
      <Tabs tabs={[{ href: `${base}/documents`, label: t(common.all), current: !only }, ...tabs]} />
      {only && <p className="text-muted">{t(only === 'idle' ? m.idleHint(IDLE_DAYS) : m.hints[only])}</p>}
      <FilterForm key={`filters${key}`}>
        <input type="hidden" name="only" value={only ?? ''} />
        <Field label={t(m.id)} className="w-56">
          <Input name="id" type="search" maxLength={1000} defaultValue={filter.id} placeholder={t(m.idHint)} />
        </Field>
        <Field label={t(common.status)}>
          <Select name="status" defaultValue={filter.status}>
            {all}
            <Options labels={common.documentStatus} />
          </Select>
        </Field>
        <Field label={t(m.kind)} className="w-44">
          <Select name="kind" defaultValue={filter.kind}>
            {all}
            {kinds.map((kind) => (
              <option key={kind} value={kind}>
                {t(m.kindName(kind))}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t(common.roles.annotator)} className="w-44">
          <Select name="annotator" defaultValue={filter.annotator}>
            {all}
            <PeopleOptions people={people} />
          </Select>
        </Field>
        <p role="status" className="ml-auto leading-8 text-muted">
          {t(m.counted(total))}
        </p>
      </FilterForm>
      <DocumentTable
        key={key}
        rows={rows}
        total={total}
        filter={filter}
        people={people}
        defaults={{ ...(only && LIKELY_ACTION[only]), userId: filter.annotator }}
      />
      {!rows.length &&
        (given.length ? (
          <EmptyState title={t(m.noMatch)} action={<ButtonLink href={`${base}/documents`}>{t(m.clear)}</ButtonLink>} />
        ) : (
          <EmptyState title={t(m.none)} action={importLink}>
            {t(m.noneHint)}
          </EmptyState>
        ))}
      <Pager page={page} more={more} />
    </Page>
  );
}
