import { notFound } from 'next/navigation';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { ActionForm } from '@/components/documents/action-form';
import { AnnotatedText } from '@/components/documents/annotated-text';
import { DocumentBadges, WorkBadge } from '@/components/documents/status-badges';
import { MaskForm } from '@/components/privacy/mask-form';
import { ApiButton } from '@/components/ui/action';
import { ButtonLink, TextLink } from '@/components/ui/button';
import { Card, Page } from '@/components/ui/page';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { common } from '@/lib/i18n/common';
import { documentMessages as m } from '@/lib/i18n/documents';
import { historyMessages } from '@/lib/i18n/history';
import { fixed, minutes } from '@/lib/i18n/numbers';
import { privacyMessages } from '@/lib/i18n/privacy';
import { shell } from '@/lib/i18n/shell';
import { inspectDocument } from '@/lib/server/documents/read-documents';
import { rowId } from '@/lib/server/http/route';
import { listMembers } from '@/lib/server/people/members';

export default async function DocumentPage({ params, searchParams }: ProjectPageProps<{ documentId: string }>) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const id = rowId.safeParse((await params).documentId).data ?? notFound();
  const [{ document, shownId, spans, flags }, people] = await Promise.all([
    orNotFound(inspectDocument(scope, id, (await searchParams).annotation)),
    listMembers(scope),
  ]);
  const { annotations, purpose, status, flagged, needed, claimed } = document;
  const base = `/projects/${scope.project.id}`;
  const here = `${base}/documents/${id}`;
  const nameOf = ({ kind, owner }: (typeof annotations)[number]) =>
    kind === 'annotator' ? owner?.name : t(m.kinds[kind]);
  const shown = annotations.find((annotation) => annotation.id === shownId);
  const facts = [
    document.title,
    document.kind && t(m.kindName(document.kind)),
    document.group && `${t(m.group)} ${document.group}`,
    `${t(m.length)} ${fixed(document.length)}`,
    purpose === 'work' && needed + claimed > 0 && `${t(m.annotators)} ${claimed} / ${needed}`,
    document.priority && `${t(m.priority)} ${document.priority}`,
  ];
  const places = flags.flatMap(({ place: { start, end } }) => (start === undefined || !end ? [] : { start, end }));
  return (
    <Page
      title={document.externalId}
      hint={
        <>
          <DocumentBadges {...{ purpose, status, flagged, needed, claimed }} /> {facts.filter(Boolean).join(' · ')}
        </>
      }
      actions={
        status === 'disputed' && (
          <ButtonLink variant="primary" href={`${base}/adjudicate?document=${id}`}>
            {t(shell.pages.adjudicate)}
          </ButtonLink>
        )
      }
    >
      {flagged && (
        <Card
          className="border-danger/40"
          title={t(m.only.flagged)}
          hint={t(m.flaggedHint)}
          actions={
            <ApiButton
              method="PATCH"
              path={`/api${base}/documents`}
              body={{ action: { name: 'unflag' }, documents: [id] }}
            >
              {t(m.actions.unflag)}
            </ApiButton>
          }
        >
          {flags.map(({ name, at }, index) => (
            <p key={index}>
              {t(m.flaggedBy(name ?? '—'))} · <Time at={at} />
            </p>
          ))}
        </Card>
      )}
      {annotations.length > 0 && (
        <Table head={[t(m.work), t(common.status), t(m.spans), t(m.minutes), t(m.updated), '']} numeric={[2, 3]}>
          {annotations.map((annotation) => (
            <tr key={annotation.id} className={annotation === shown ? 'bg-accent/5' : undefined}>
              <td>
                <TextLink
                  replace
                  scroll={false}

                  href={`${here}?annotation=${annotation.id}`}
                >
                  {nameOf(annotation)}
                </TextLink>
              </td>
              <td className="wrap-anywhere">
                {annotation.owner && <WorkBadge status={annotation.status} />} {annotation.skipReason}
              </td>
              <td className="text-right">{annotation.spanCount}</td>
              <td className="text-right">{annotation.owner && minutes(annotation.activeMs)}</td>
              <td className="text-muted">
                <Time at={annotation.updatedAt} />
              </td>
              <td className="text-right whitespace-nowrap">
                <ButtonLink small className="mr-2" href={`${here}/history?annotation=${annotation.id}`}>
                  {t(historyMessages.title)}
                </ButtonLink>
                {annotation.submittedAt && purpose === 'work' && (
                  <ButtonLink small className="mr-2" href={`${base}/review/${annotation.id}`}>
                    {t(shell.pages.review)}
                  </ButtonLink>
                )}
                <ButtonLink
                  small
                  href={{ pathname: `${base}/annotate`, query: { annotation: annotation.id, back: here } }}
                >
                  {t(m.inEditor)}
                </ButtonLink>
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Card title={[t(m.text), shown && nameOf(shown)].filter(Boolean).join(' · ')}>
        <div tabIndex={0} className="max-h-[70dvh] overflow-y-auto px-1 text-base">
          <AnnotatedText text={document.text} spans={spans} marked={places} />
        </div>
      </Card>
      <Card>
        <ActionForm documents={[id]} people={people} />
      </Card>
      <MaskForm documentId={id} text={document.text} flagged={flagged ? places : []} />
      <ButtonLink
        variant="danger"
        className="self-start"
        href={{ pathname: `${base}/settings/data`, query: { erase: document.externalId } }}
      >
        {t(privacyMessages.erase)}
      </ButtonLink>
    </Page>
  );
}
