'use client';

import { useMemo } from 'react';
import { Reading } from '@/components/documents/reading';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { differencesOf } from '@/lib/core/differences';
import { Text, type Extent } from '@/lib/core/text';
import { differenceMessages, reviewMessages as m } from '@/lib/i18n/review';
import type { Comment, Feedback } from '@/lib/server/review/feedback';

const REACH = 8;

interface Props {
  feedback: Feedback;
  onGoTo?: (extent: Extent) => void;
  onRemove?: (comment: Comment) => void;
}

/** Comments on the whole, then each place with its correction and its reasons. */
export function FeedbackList({ feedback, onGoTo, onRemove }: Props) {
  const t = useT();
  const text = useMemo(() => new Text(feedback.text), [feedback.text]);
  const said = (comment: Comment) => (
    <div key={comment.id} className="flex items-start justify-between gap-2 rounded-md bg-sunken px-2 py-1.5">
      <p className="min-w-0 wrap-anywhere whitespace-pre-wrap">
        {comment.text} <span className="text-xs text-muted">{comment.author}</span>
      </p>
      {onRemove && (
        <button
          type="button"
          aria-label={t(m.removeComment)}
          className="px-1 text-muted hover:text-danger"
          onClick={() => onRemove(comment)}
        >
          ×
        </button>
      )}
    </div>
  );
  return (
    <ul className="divide-y [&>li]:flex [&>li]:flex-col [&>li]:gap-1 [&>li]:py-2">
      {feedback.general.length > 0 && <li>{feedback.general.map(said)}</li>}
      {feedback.remarks.map(({ correction, comments, ...place }) => (
        <li key={`${place.start}-${place.end}`}>
          <div className="flex items-center gap-1">
            {correction ? (
              differencesOf([correction.before, correction.after]).map((difference) => (
                <Badge key={difference} tone="warning">
                  {t(differenceMessages[difference])}
                </Badge>
              ))
            ) : (
              <q className="truncate font-medium">{text.of(place)}</q>
            )}
            {onGoTo && (
              <Button small variant="quiet" className="ml-auto" onClick={() => onGoTo(place)}>
                {t(onRemove ? m.why : m.goTo)}
              </Button>
            )}
          </div>
          {correction &&
            (['before', 'after'] as const).map((side) => (
              <div key={side} className="flex items-baseline gap-2">
                <span className="w-10 shrink-0 text-xs text-muted">{t(m[side])}</span>
                <Reading text={text} place={place} spans={correction[side]} reach={REACH} />
              </div>
            ))}
          {comments.map(said)}
        </li>
      ))}
    </ul>
  );
}
