import { notFound } from 'next/navigation';
import { getT, orNotFound, pageScope, type ProjectPageProps } from '@/app/context';
import { MarkedPaper } from '@/components/onboarding/marked-paper';
import { ButtonLink } from '@/components/ui/button';
import { Card, Page } from '@/components/ui/page';
import { scoreOf } from '@/lib/core/practice';
import { percent } from '@/lib/i18n/numbers';
import { onboardingMessages as words } from '@/lib/i18n/onboarding';
import { rowId } from '@/lib/server/http/route';
import { readSitting } from '@/lib/server/onboarding/read-results';

export default async function SittingPage({ params }: ProjectPageProps<{ sittingId: string }>) {
  const scope = await pageScope(params, 'lead');
  const t = await getT();
  const { name, papers } = await orNotFound(
    readSitting(scope, rowId.safeParse((await params).sittingId).data ?? notFound()),
  );
  const back = <ButtonLink href={`/projects/${scope.project.id}/practice/results`}>{t(words.results)}</ButtonLink>;
  return (
    <Page narrow title={`${t(words.test)} ${percent(scoreOf(papers))}`} hint={name} actions={back}>
      {papers.map((paper, index) => (
        <Card key={index} title={t(paper.title)}>
          <MarkedPaper scope={scope} paper={paper} t={t} />
        </Card>
      ))}
    </Page>
  );
}
