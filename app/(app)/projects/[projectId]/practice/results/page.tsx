import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { CourseUpload } from '@/components/onboarding/course-upload';
import { ResultsTable } from '@/components/onboarding/results-table';
import { ApiButton, ApiForm } from '@/components/ui/action';
import { buttonClass } from '@/components/ui/button';
import { Checkbox, Field, PercentInput } from '@/components/ui/field';
import { Card, EmptyState, Page } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { onboardingMessages as words } from '@/lib/i18n/onboarding';
import { readResults } from '@/lib/server/onboarding/read-results';

export default async function ResultsPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const [t, results] = await Promise.all([getT(), readResults(scope)]);
  const { id, requireOnboarding, passMark } = scope.project;
  const path = `/api/projects/${id}/onboarding`;
  const inUse = !results.lessons ? words.noCourse : results.ownCourse ? words.ownCourse : words.builtInCourse;
  return (
    <Page title={t(words.results)}>
      <div className="grid gap-5 lg:grid-cols-2">
        <Card title={t(words.test)}>
          <ApiForm method="PUT" path={path} submit={t(common.save)}>
            <Checkbox name="requireOnboarding" label={t(words.require)} defaultChecked={requireOnboarding} />
            <Field label={t(words.passMark)} className="w-32">
              <PercentInput name="passMark" share={passMark} />
            </Field>
          </ApiForm>
        </Card>
        <Card title={t(words.course)} hint={t(inUse)}>
          <div className="flex flex-wrap gap-2">
            {results.lessons > 0 && (
              <a className={buttonClass()} href={`${path}/course`} download>
                {t(words.download)}
              </a>
            )}
            {results.ownCourse && (
              <ApiButton method="DELETE" path={`${path}/course`} confirm={t(words.confirmBuiltIn)}>
                {t(words.useBuiltIn)}
              </ApiButton>
            )}
          </div>
          <CourseUpload path={`${path}/course`} />
        </Card>
      </div>
      {results.annotators.length ? (
        <ResultsTable projectId={id} results={results} t={t} />
      ) : (
        <EmptyState title={t(words.noAnnotators)} />
      )}
    </Page>
  );
}
