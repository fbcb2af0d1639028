import Form from 'next/form';
import { Button, buttonClass, ButtonLink } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { Options } from '@/components/ui/options';
import { EmptyState } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { actionNames, auditMessages as m } from '@/lib/i18n/audit';
import { common } from '@/lib/i18n/common';
import { nameIn, type Translate } from '@/lib/i18n/locale';
import { auditFilterSchema, searchAudit } from '@/lib/server/audit/search';

const PAGE = 50;

interface Props {
  t: Translate;
  reader: Parameters<typeof searchAudit>[0];
  /** The page's own path. Its export is the same under `/api`. */
  path: string;
  searchParams: unknown;
}

export async function AuditLog({ t, reader, path, searchParams }: Props) {
  const { before, ...filter } = auditFilterSchema.catch({}).parse(searchParams);
  const rows = await searchAudit(reader, { ...filter, before }, PAGE);
  const query = new URLSearchParams(
    Object.entries(filter).filter((entry): entry is [string, string] => Boolean(entry[1])),
  ).toString();
  return (
    <>
      <Form action={path} prefetch={false} className="flex flex-wrap items-end gap-3">
        {(['user', 'action', 'document', 'from', 'to'] as const).map((name) => (
          <Field key={name} label={t(m[name])} className="w-36">
            <Input
              name={name}
              defaultValue={filter[name]}
              type={name === 'from' || name === 'to' ? 'date' : 'text'}
              list={name === 'action' ? 'audit-actions' : undefined}
            />
          </Field>
        ))}
        <datalist id="audit-actions">
          <Options labels={actionNames} />
        </datalist>
        <Button type="submit" variant="primary">
          {t(common.search)}
        </Button>
        <a className={buttonClass()} href={`/api${path}/export?${query}`}>
          {t(m.csv)}
        </a>
      </Form>
      {rows.length ? (
        <Table head={[t(m.time), t(m.user), t(m.action), t(m.document), t(m.details)]}>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>
                <Time at={row.at} />
              </td>
              <td title={row.email ?? undefined}>{row.user ?? '—'}</td>
              <td title={row.action}>{t(nameIn(actionNames, row.action))}</td>
              <td>
                {[!reader.project && row.project, row.document, row.documentId && `#${row.documentId}`]
                  .filter(Boolean)
                  .join(' · ')}
              </td>
              <td className="max-w-sm truncate font-mono text-xs text-muted">
                {JSON.stringify(row.details).slice(1, -1).slice(0, 200)}
              </td>
            </tr>
          ))}
        </Table>
      ) : (
        <EmptyState title={t(m.none)}>{t(m.noneHint)}</EmptyState>
      )}
      {rows.length === PAGE && (
        <ButtonLink className="self-end" href={`${path}?${query}&before=${rows.at(-1)!.id}`}>
          {t(m.older)}
        </ButtonLink>
      )}
    </>
  );
}
