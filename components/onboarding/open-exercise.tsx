'use client';

import { useRouter } from 'next/navigation';
import { ApiButton } from '@/components/ui/action';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import type { Locale } from '@/lib/i18n/locale';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { ExerciseProgress } from '@/lib/server/onboarding/read-progress';

interface Props extends Pick<ExerciseProgress, 'id' | 'status'> {
  language: Locale;
  /** Where the editor leads after submitting. */
  back: string;
}

export function OpenExercise({ id, status, language, back }: Props) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  return (
    <ApiButton<{ annotationId: string }>
      path={`/api/projects/${projectId}/onboarding/exercises/${id}`}
      body={{ language }}
      variant={status === 'submitted' ? 'secondary' : 'primary'}
      onDone={({ annotationId }) =>
        router.push(`/projects/${projectId}/annotate?${new URLSearchParams({ annotation: annotationId, back })}`)
      }
    >
      {t(onboardingMessages.open[status])}
    </ApiButton>
  );
}
