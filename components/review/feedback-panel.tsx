'use client';

import { useAnswer } from '@/components/ui/use-answer';
import { Notice } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { api } from '@/lib/client/api';
import type { Extent } from '@/lib/core/text';
import { reviewMessages as m } from '@/lib/i18n/review';
import type { Feedback } from '@/lib/server/review/feedback';
import { FeedbackList } from './feedback-list';

interface Props {
  projectId: number;
  annotationId: string;
  onGoTo?: (extent: Extent) => void;
}

/** What a lead corrected in an annotation, and why. It renders nothing if there is nothing. */
export function FeedbackPanel({ projectId, annotationId, onGoTo }: Props) {
  const t = useT();
  const path = `/api/projects/${projectId}/annotations/${annotationId}/feedback`;
  const { answer: feedback, error } = useAnswer(path, () => api<Feedback>('GET', path));
  if (!feedback) return error && <Notice>{t(m.unavailable)}</Notice>;
  if (!feedback.general.length && !feedback.remarks.length) return null;
  return (
    <section aria-label={t(m.feedback)} className="rounded-lg border border-warning/40 bg-surface px-3 pt-2">
      <h2 className="font-semibold">{t(m.feedback)}</h2>
      <FeedbackList feedback={feedback} onGoTo={onGoTo} />
    </section>
  );
}
