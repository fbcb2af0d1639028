import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { scoreOf } from '@/lib/core/practice';
import { percent } from '@/lib/i18n/numbers';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { ExerciseProgress } from '@/lib/server/onboarding/read-progress';
import { placeOf, type CourseView } from './course-view';

/** Without a `current` lesson, the test is current. */
export function CourseMenu({ view, current }: { view: CourseView; current?: ExerciseProgress }) {
  const { t, progress } = view;
  const item = (lesson: ExerciseProgress | undefined, label: string, badge: ReactNode) => (
    <Link
      key={lesson?.id}
      prefetch={false}
      href={placeOf(view, lesson)}
      aria-current={lesson === current ? 'step' : undefined}
      className={clsx(
        'flex min-h-8 items-center justify-between gap-2 rounded-md border px-2 py-1',
        lesson === current ? 'bg-surface font-medium' : 'border-transparent hover:bg-surface',
      )}
    >
      {label}
      {badge}
    </Link>
  );
  return (
    <nav aria-label={t(onboardingMessages.lessons)} className="w-72 shrink-0">
      {progress.lessons.map((lesson, index) => {
        const { paper, status, title } = lesson;
        const badge = paper ? (
          <Badge tone={paper.mistakes.length ? 'warning' : 'success'}>{percent(scoreOf([paper]))}</Badge>
        ) : (
          status === 'draft' && <Badge>{t(onboardingMessages.status.draft)}</Badge>
        );
        return item(lesson, `${index + 1}. ${t(title)}`, badge);
      })}
      <hr className="my-2" />
      {item(
        undefined,
        t(onboardingMessages.test),
        progress.sittings.some(({ passed }) => passed) && <Badge tone="success">{t(onboardingMessages.passed)}</Badge>,
      )}
    </nav>
  );
}
