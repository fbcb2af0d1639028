import { ApiButton } from '@/components/ui/action';
import { Badge, Notice } from '@/components/ui/badge';
import { Card } from '@/components/ui/page';
import { percent } from '@/lib/i18n/numbers';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import { placeOf, type CourseView } from './course-view';
import { Rule } from './marked-paper';
import { OpenExercise } from './open-exercise';

/** The latest result, then the test's documents. */
export function QualificationTest({ view }: { view: CourseView }) {
  const { scope, t, progress, language } = view;
  const { lessons, test, sittings } = progress;
  const [latest] = sittings;
  const open = lessons.every(({ status }) => status === 'submitted');
  const verdict = latest && (
    <Badge tone={latest.passed ? 'success' : 'danger'}>
      {t(onboardingMessages[latest.passed ? 'passed' : 'failed'])}
    </Badge>
  );
  const grade = (
    <ApiButton
      variant="primary"
      path={`/api/projects/${scope.project.id}/onboarding/sittings`}
      disabled={test.some(({ status }) => status !== 'submitted')}
    >
      {t(onboardingMessages.grade)}
    </ApiButton>
  );
  return (
    <>
      {latest && (
        <Card title={t(onboardingMessages.sitting(sittings.length, percent(latest.score)))} actions={verdict}>
          {latest.rules.length > 0 && (
            <h3 className="text-xs font-medium text-muted">{t(onboardingMessages.reread)}</h3>
          )}
          {latest.rules.map(({ section, count }) => (
            <div key={section} className="flex items-baseline gap-2">
              <Badge>×{count}</Badge>
              <Rule scope={scope} id={section} t={t} />
            </div>
          ))}
        </Card>
      )}
      <Card
        title={t(onboardingMessages.test)}
        hint={t(onboardingMessages.testRules(percent(scope.project.passMark)))}
        actions={open && grade}
      >
        {open ? (
          test.map(({ id, title, status }) => (
            <div key={id} role="group" aria-label={t(title)} className="flex items-center gap-3 border-t pt-3">
              <span className="flex-1">{t(title)}</span>
              <Badge tone={status === 'submitted' ? 'success' : 'neutral'}>
                {t(onboardingMessages.status[status])}
              </Badge>
              <OpenExercise id={id} status={status} language={language} back={placeOf(view)} />
            </div>
          ))
        ) : (
          <Notice>{t(onboardingMessages.lessonsFirst)}</Notice>
        )}
      </Card>
    </>
  );
}
