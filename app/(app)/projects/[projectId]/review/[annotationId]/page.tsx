import { notFound } from 'next/navigation';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { WorkBadge } from '@/components/documents/status-badges';
import { ReviewDesk } from '@/components/review/review-desk';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { reviewMessages as m } from '@/lib/i18n/review';
import { annotationParams } from '@/lib/server/http/route';
import { openWork, reviewFilterSchema } from '@/lib/server/review/list-work';
import { reviewHref } from '../links';

export default async function ReviewWorkPage({ params, searchParams }: ProjectPageProps<{ annotationId: string }>) {
  const [t, scope] = await Promise.all([getT(), pageScope(params, 'lead')]);
  const { annotationId } = annotationParams.safeParse(await params).data ?? notFound();
  const filter = reviewFilterSchema.safeParse(await searchParams).data ?? notFound();
  const { annotation, document, owner, feedback, nextId } = await orNotFound(openWork(scope, annotationId, filter));
  const projectId = scope.project.id;
  const editing = new URLSearchParams({ annotation: annotationId, back: reviewHref(projectId, filter, annotationId) });
  return (
    <Page
      title={document.externalId}
      hint={
        <>
          {owner} <WorkBadge status={annotation.status} />
        </>
      }
      actions={<ButtonLink href={reviewHref(projectId, filter)}>{t(m.toList)}</ButtonLink>}
    >
      <ReviewDesk
        key={annotationId}
        annotation={annotation}
        text={document.text}
        feedback={feedback}
        editorHref={`/projects/${projectId}/annotate?${editing}`}
        nextHref={reviewHref(projectId, filter, nextId)}
      />
    </Page>
  );
}
