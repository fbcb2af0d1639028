import { notFound } from 'next/navigation';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { ApiButton } from '@/components/ui/action';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Pager } from '@/components/ui/navigation';
import { Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Tagged } from '@/components/ui/tagged';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { historyMessages as m } from '@/lib/i18n/history';
import { HISTORY_PAGE, listRevisions, type Revision } from '@/lib/server/history/history';
import { annotationParams, rowId } from '@/lib/server/http/route';

function Marks({ marks }: { marks: Revision['added'] }) {
  return marks.map(({ start, tag, attributes, words, concepts }) => (
    <span key={start} className="mr-1.5 leading-7">
      <Tagged tag={tag} attributes={attributes}>
        {words}
      </Tagged>
      {concepts?.map(({ term }) => ` → ${term}`)}
    </span>
  ));
}

export default async function HistoryPage({ params, searchParams }: ProjectPageProps) {
  const [t, scope, query] = await Promise.all([getT(), pageScope(params, 'lead'), searchParams]);
  const { annotationId } = annotationParams.safeParse({ annotationId: query.annotation }).data ?? notFound();
  const page = rowId.catch(1).parse(query.page);
  const { documentId, current, revisions } = await orNotFound(listRevisions(scope, annotationId, page));
  const base = `/projects/${scope.project.id}`;
  const more = current > page * HISTORY_PAGE;
  const action = (revision: number) => (
    <td className="text-right">
      {revision === current ? (
        <Badge>{t(m.current)}</Badge>
      ) : (
        <ApiButton small path={`/api${base}/annotations/${annotationId}/history`} body={{ revision }}>
          {t(m.restore)}
        </ApiButton>
      )}
    </td>
  );
  return (
    <Page
      title={t(m.title)}
      hint={t(m.hint)}
      actions={
        <ButtonLink href={`${base}/documents/${documentId}?annotation=${annotationId}`}>
          {t(common.document)}
        </ButtonLink>
      }
    >
      <Table head={[t(m.revision), t(m.time), t(m.by), t(m.removed), t(m.added), '']}>
        {revisions.map((row) => (
          <tr key={row.revision}>
            <td>{row.revision}</td>
            <td>
              <Time at={row.at} />
            </td>
            <td>{row.name ?? t(m.automatic)}</td>
            <td>
              <Marks marks={row.removed} />
            </td>
            <td>
              <Marks marks={row.added} />
              {row.more > 0 && t(m.more(row.more))}
            </td>
            {action(row.revision)}
          </tr>
        ))}
        {!more && (
          <tr>
            <td>0</td>
            <td colSpan={4} className="text-muted">
              {t(m.start)}
            </td>
            {action(0)}
          </tr>
        )}
      </Table>
      <Pager page={page} more={more} />
    </Page>
  );
}
