import type { Locale, Translate } from '@/lib/i18n/locale';
import type { Scope } from '@/lib/server/access/authorize';
import type { Progress } from '@/lib/server/onboarding/read-progress';

/** What each part of the practice page is drawn from. */
export interface CourseView {
  scope: Scope;
  t: Translate;
  progress: Progress;
  /** Of the documents, which may differ from the interface's. */
  language: Locale;
}

/** The address of a lesson, or else of the test. */
export function placeOf({ scope, language }: Pick<CourseView, 'scope' | 'language'>, lesson?: { id: string }): string {
  const query = new URLSearchParams({ ...(lesson ? { lesson: lesson.id } : { part: 'test' }), language });
  return `/projects/${scope.project.id}/practice?${query}`;
}
