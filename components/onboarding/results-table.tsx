import { ApiButton } from '@/components/ui/action';
import { Badge } from '@/components/ui/badge';
import { TextLink } from '@/components/ui/button';
import { Table } from '@/components/ui/table';
import { common } from '@/lib/i18n/common';
import type { Translate } from '@/lib/i18n/locale';
import { percent } from '@/lib/i18n/numbers';
import { onboardingMessages as words } from '@/lib/i18n/onboarding';
import type { LearnerResult, Results } from '@/lib/server/onboarding/read-results';

const TONES = { passed: 'success', waived: 'accent', failed: 'danger', notYet: 'neutral' } as const;

function standingOf({ sittings, waived }: LearnerResult): keyof typeof TONES {
  if (sittings.some(({ passed }) => passed)) return 'passed';
  return waived ? 'waived' : sittings.length ? 'failed' : 'notYet';
}

export function ResultsTable({ projectId, results, t }: { projectId: number; results: Results; t: Translate }) {
  const head = [common.roles.annotator, words.lessons, words.lessonScore, words.test, common.status].map((label) =>
    t(label),
  );
  return (
    <Table head={[...head, '']} numeric={[1, 2]}>
      {results.annotators.map((learner) => {
        const { userId, name, lessonsDone, lessonScore, sittings, waived } = learner;
        const standing = standingOf(learner);
        const path = `/api/projects/${projectId}/onboarding/annotators/${userId}`;
        return (
          <tr key={userId}>
            <td>{name}</td>
            <td className="text-right">
              {lessonsDone} / {results.lessons}
            </td>
            <td className="text-right">{lessonScore === undefined ? '–' : percent(lessonScore)}</td>
            <td>
              <div className="flex flex-wrap gap-x-3">
                {sittings.map(({ id, score }, index) => (
                  <TextLink
                    key={id}

                    href={`/projects/${projectId}/practice/results/${id}`}
                  >
                    {t(words.sitting(index + 1, percent(score)))}
                  </TextLink>
                ))}
              </div>
            </td>
            <td>
              <Badge tone={TONES[standing]}>{t(words[standing])}</Badge>
            </td>
            <td>
              <div className="flex justify-end gap-2">
                {standing !== 'passed' && (
                  <ApiButton small method="PUT" path={path} body={{ waived: !waived }}>
                    {t(waived ? words.unwaive : words.waive)}
                  </ApiButton>
                )}
                <ApiButton small variant="danger" method="DELETE" path={path} confirm={t(words.confirmReset(name))}>
                  {t(words.reset)}
                </ApiButton>
              </div>
            </td>
          </tr>
        );
      })}
    </Table>
  );
}
