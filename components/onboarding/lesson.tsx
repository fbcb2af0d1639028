import { SectionBody } from '@/components/manual/section-body';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/page';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { ExerciseProgress } from '@/lib/server/onboarding/read-progress';
import { placeOf, type CourseView } from './course-view';
import { MarkedPaper } from './marked-paper';
import { OpenExercise } from './open-exercise';

/** A lesson's rules before it is submitted, and its marks afterwards. */
export function Lesson({ view, lesson }: { view: CourseView; lesson: ExerciseProgress }) {
  const { scope, t, progress, language } = view;
  const { id, title, status, paper, read } = lesson;
  const next = progress.lessons[progress.lessons.indexOf(lesson) + 1];
  const sections = read.flatMap((name) => scope.guideline.data.manual?.sections.find((one) => one.id === name) ?? []);
  const actions = (
    <>
      <OpenExercise id={id} status={status} language={language} back={placeOf(view, lesson)} />
      {paper && (
        <ButtonLink variant="primary" href={placeOf(view, next)}>
          {t(onboardingMessages.next(next?.title ?? onboardingMessages.test))}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Card title={t(title)} hint={!paper && t(onboardingMessages.readFirst)} actions={actions}>
      {paper ? (
        <MarkedPaper scope={scope} paper={paper} t={t} />
      ) : (
        sections.map((section) => (
          <section key={section.id} className="border-t pt-3">
            <h3 className="mb-1 font-semibold">{t(section.title)}</h3>
            <SectionBody guideline={scope.guideline} section={section} locale={t.locale} />
          </section>
        ))
      )}
    </Card>
  );
}
