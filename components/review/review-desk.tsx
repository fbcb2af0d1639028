'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useMemo, useRef, useState, useTransition } from 'react';
import { AnnotatedText } from '@/components/documents/annotated-text';
import { Reading } from '@/components/documents/reading';
import { useAction } from '@/components/ui/action';
import { Button, Kbd } from '@/components/ui/button';
import { Field, Textarea } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { api } from '@/lib/client/api';
import { nearest, type Direction } from '@/lib/client/editor/motion';
import { covers, overlapping, type Span } from '@/lib/core/spans';
import { Text, type Extent } from '@/lib/core/text';
import { common } from '@/lib/i18n/common';
import { reviewMessages as m } from '@/lib/i18n/review';
import type { Annotation } from '@/lib/server/database/generated/client';
import type { Feedback } from '@/lib/server/review/feedback';
import type { Verdict } from '@/lib/server/review/judge-work';
import { FeedbackList } from './feedback-list';
import { pointedAt } from './pointed-at';

interface Props {
  annotation: Pick<Annotation, 'id' | 'status' | 'revision'> & { spans: Span[] };
  text: string;
  feedback: Feedback;
  editorHref: string;
  nextHref: string;
}

export function ReviewDesk({
  annotation: { id, status, revision, spans },
  feedback,
  editorHref,
  nextHref,
  ...props
}: Props) {
  const t = useT();
  const router = useRouter();
  const path = `/api/projects/${useProjectId()}/annotations/${id}`;
  const text = useMemo(() => new Text(props.text), [props.text]);
  const action = useAction();
  const [leaving, leave] = useTransition();
  const busy = action.busy || leaving;
  const [place, setPlace] = useState<Extent>();
  const [draft, setDraft] = useState('');
  const page = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (place) page.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [place]);
  const shown = useMemo(
    () => <AnnotatedText text={text.value} spans={spans} marked={place ? [place] : feedback.remarks} />,
    [text, spans, place, feedback.remarks],
  );

  async function comment() {
    if (!draft.trim()) return;
    await api('POST', `${path}/feedback`, { text: draft, extent: place && { start: place.start, end: place.end } });
    setDraft('');
    setPlace(undefined);
    box.current?.blur();
  }
  const change = (work: () => Promise<unknown>) => !busy && action.run(() => work().finally(() => router.refresh()));
  /** A comment that is typed and not yet added goes along. */
  const go = (href: string, verdict?: Verdict) =>
    !busy &&
    action.run(async () => {
      try {
        await comment();
        if (verdict) await api('POST', `${path}/review`, { verdict, revision });
      } catch (error) {
        router.refresh();
        throw error;
      }
      leave(() => router.push(href));
    });
  const write = (extent = place) => {
    setPlace(extent);
    box.current?.focus({ preventScroll: true });
  };
  const step = (direction: Direction) =>
    setPlace(nearest(spans, place ? place.start + Math.max(0, direction) : 0, direction) ?? place);

  const judged = status === 'submitted' || status === 'approved';
  const commands = [
    { key: 'A', label: m.approve, allowed: status === 'submitted', act: () => go(nextHref, 'approved') },
    { key: 'R', label: m.giveBack, allowed: judged, act: () => go(nextHref, 'returned') },
    { key: 'E', label: m.correct, allowed: true, act: () => go(editorHref) },
    { key: 'N', label: common.next, allowed: true, act: () => go(nextHref) },
  ];
  useHotkeys({
    ...Object.fromEntries(commands.map(({ key, allowed, act }) => [`Key${key}`, allowed && act])),
    KeyC: () => write(),
    ArrowRight: () => step(1),
    ArrowLeft: () => step(-1),
    Escape: () => setPlace(undefined),
  });

  return (
    <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_23rem]">
      <Card>
        <div
          ref={page}
          data-testid="reviewed-text"
          className="text-base [&_mark]:scroll-my-24"
          onMouseUp={({ currentTarget, target }) => {
            const extent = pointedAt(currentTarget, target as Element, text, spans);
            if (extent) write(extent);
            else if (!draft) setPlace(undefined);
          }}
        >
          {shown}
        </div>
      </Card>
      <Card className="sticky top-14 max-h-[calc(100dvh-4.5rem)] overflow-y-auto">
        <div className="grid grid-cols-2 gap-2">
          {commands.map(({ key, label, allowed, act }) => (
            <Button key={key} variant={key === 'A' ? 'primary' : 'secondary'} disabled={busy || !allowed} onClick={act}>
              {t(label)} <Kbd>{key}</Kbd>
            </Button>
          ))}
        </div>
        {action.failure}
        {place && (
          <Reading
            text={text}
            place={place}
            spans={overlapping(spans, place).filter((span) => covers(place, span))}
            reach={0}
          />
        )}
        <Field label={t(place ? m.commentHere : m.commentOnAll)} hint={t(m.commentHint)}>
          <Textarea
            ref={box}
            rows={2}
            maxLength={2000}
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
            onKeyDown={(event) => {
              if (event.nativeEvent.isComposing) return;
              if (event.key === 'Escape') event.currentTarget.blur();
              if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) change(comment);
            }}
          />
        </Field>
        <Button disabled={busy || !draft.trim()} onClick={() => change(comment)}>
          {t(m.addComment)} <Kbd>Ctrl+Enter</Kbd>
        </Button>
        <FeedbackList
          feedback={feedback}
          onGoTo={write}
          onRemove={(removed) => change(() => api('DELETE', `${path}/feedback/${removed.id}`))}
        />
      </Card>
    </div>
  );
}
