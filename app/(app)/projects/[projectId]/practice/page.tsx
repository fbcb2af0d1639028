import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { CourseMenu } from '@/components/onboarding/course-menu';
import { placeOf } from '@/components/onboarding/course-view';
import { Lesson } from '@/components/onboarding/lesson';
import { QualificationTest } from '@/components/onboarding/qualification-test';
import { Notice } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState, Page } from '@/components/ui/page';
import { LOCALES } from '@/lib/i18n/locale';
import { onboardingMessages as words } from '@/lib/i18n/onboarding';
import { isLead } from '@/lib/server/access/authorize';
import { isQualified } from '@/lib/server/onboarding/gate';
import { readProgress } from '@/lib/server/onboarding/read-progress';

export default async function PracticePage({ params, searchParams }: ProjectPageProps) {
  const scope = await pageScope(params, 'annotator');
  const [t, query, progress, qualified] = await Promise.all([
    getT(),
    searchParams,
    readProgress(scope),
    isQualified(scope),
  ]);
  const home = `/projects/${scope.project.id}`;
  const results = isLead(scope) && <ButtonLink href={`${home}/practice/results`}>{t(words.results)}</ButtonLink>;
  if (!progress) {
    return (
      <Page title={t(words.title)}>
        <EmptyState title={t(words.noCourse)} action={results} />
      </Page>
    );
  }

  const { lessons, sittings, waived } = progress;
  const language = LOCALES.find((one) => one === query.language) ?? progress.language ?? t.locale;
  const view = { scope, t, progress, language };
  const lesson =
    query.part === 'test'
      ? undefined
      : (lessons.find(({ id }) => id === query.lesson) ?? lessons.find(({ paper }) => !paper));
  const other = language === 'ja' ? 'en' : 'ja';
  const actions = (
    <>
      <ButtonLink variant="quiet" href={placeOf({ scope, language: other }, lesson)}>
        {t(words.switchTo[other])}
      </ButtonLink>
      {results}
      {(waived || sittings.some(({ passed }) => passed)) && (
        <ButtonLink variant="primary" href={`${home}/annotate`}>
          {t(words.startWork)}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page title={t(words.title)} hint={t(words.intro)} actions={actions}>
      {!qualified && <Notice tone="accent">{t(words.required)}</Notice>}
      <div className="flex items-start gap-5">
        <CourseMenu view={view} current={lesson} />
        <div className="flex min-w-0 flex-1 flex-col gap-5">
          {lesson ? <Lesson view={view} lesson={lesson} /> : <QualificationTest view={view} />}
        </div>
      </div>
    </Page>
  );
}
