'use client';

import { useRouter } from 'next/navigation';
import { useMemo, useState } from 'react';
import { AnnotatedText } from '@/components/documents/annotated-text';
import { Reading } from '@/components/documents/reading';
import { Badge } from '@/components/ui/badge';
import { Button, Kbd, TextLink } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { Card, EmptyState } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { Text } from '@/lib/core/text';
import { adjudicationMessages as m } from '@/lib/i18n/adjudication';
import { common } from '@/lib/i18n/common';
import { differenceMessages } from '@/lib/i18n/review';
import type { Docket } from '@/lib/server/adjudication/read-disputes';
import { SpanForm } from './span-form';
import { useDocket } from './use-docket';

/** Characters shown on each side of a dispute. */
const AROUND = 200;

export function Adjudicator({ first }: { first: Docket }) {
  const t = useT();
  const router = useRouter();
  const base = `/projects/${useProjectId()}`;
  const { document, documentsLeft, dispute, index, busy, failure, decide, undo, move, nextDocument } = useDocket(first);
  const text = useMemo(() => new Text(document?.text ?? ''), [document?.text]);
  const [edited, setEdited] = useState<typeof dispute>();
  const editing = Boolean(dispute) && edited === dispute;

  function openEditor() {
    const back = `${base}/adjudicate?document=${document!.id}`;
    router.push(
      `${base}/annotate?${new URLSearchParams({ annotation: document!.finalId, at: `${dispute!.start}`, back })}`,
    );
  }
  const commands = [
    { code: 'KeyX', shown: 'X', label: m.noSpan, act: dispute && (() => decide([])) },
    { code: 'KeyE', shown: 'E', label: m.edit, act: dispute && (() => setEdited(dispute)) },
    { code: 'KeyO', shown: 'O', label: m.inEditor, act: dispute && openEditor },
    { code: 'KeyZ', shown: 'Z', label: common.undo, act: undo },
    { code: 'ArrowLeft', shown: '←', label: common.previous, act: index > 0 && (() => move(-1)) },
    { code: 'ArrowRight', shown: '→', label: common.next, act: dispute && (() => move(1)) },
    { code: 'KeyN', shown: 'N', label: m.nextDocument, act: documentsLeft > 1 && nextDocument },
  ];
  const sides = dispute?.readings.map((_, side) => [`Digit${side + 1}`, () => decide(side)] as const) ?? [];
  const keys = Object.fromEntries([...sides, ...commands.map(({ code, act }) => [code, act] as const)]);
  useHotkeys(editing ? {} : { ...keys, 'Ctrl+KeyZ': undo });

  if (!document || !dispute) {
    const takeBack = undo && (
      <Button disabled={busy} onClick={undo}>
        {t(common.undo)} <Kbd>Z</Kbd>
      </Button>
    );
    return (
      <>
        {failure}
        <EmptyState title={t(m.none)} action={takeBack}>
          {t(m.noneHint)}
        </EmptyState>
      </>
    );
  }
  const around = text.snap({
    start: Math.max(0, dispute.start - AROUND),
    end: Math.min(text.length, dispute.end + AROUND),
  });
  return (
    <>
      {' '}
      <Card>
        <div aria-live="polite" className="flex flex-wrap items-center gap-2">
          <h2 className="font-semibold">{t(m.place(index + 1, document.disputes.length))}</h2>
          {dispute.differences.map((difference) => (
            <Badge key={difference} tone="warning">
              {t(differenceMessages[difference])}
            </Badge>
          ))}
          <TextLink className="ml-auto max-w-80 truncate" href={`${base}/documents/${document.id}`}>
            {document.externalId}
          </TextLink>
          <span className="text-muted">{t(m.documentsLeft(documentsLeft))}</span>
        </div>
        <div className="flex flex-col gap-2">
          {dispute.readings.map(({ spans, userIds }, side) => (
            <button
              key={side}
              type="button"
              disabled={editing}
              aria-disabled={busy}
              className="flex items-baseline gap-3 rounded-md border px-3 py-2 text-left enabled:hover:border-accent"
              // The second half of a double click would land on the next dispute.
              onClick={({ detail }) => detail < 2 && decide(side)}
            >
              <Kbd>{side + 1}</Kbd>
              <span className="min-w-0 flex-1 text-base">
                <Reading text={text} place={dispute} spans={spans} />
                {spans.map(({ id, question }) => (
                  <span key={id} className="block text-xs wrap-anywhere text-muted">
                    {question}
                  </span>
                ))}
              </span>
              {!spans.length && <Badge>{t(m.noSpan)}</Badge>}
              <span className="w-44 shrink-0 text-right text-xs wrap-anywhere text-muted">
                {userIds.map((userId) => document.names[userId]).join(', ') || t(m.asItStands)}
              </span>
            </button>
          ))}
        </div>
        {editing ? (
          <SpanForm
            text={text}
            dispute={dispute}
            initial={dispute.readings.flatMap(({ spans }) => spans)[0]!}
            busy={busy}
            onDecide={(span) => decide([span])}
            onCancel={() => setEdited(undefined)}
          />
        ) : (
          <div className="flex flex-wrap gap-2">
            {commands.map(({ code, shown, label, act }) => (
              <Button
                key={code}
                className={code === 'KeyZ' ? 'ml-auto' : undefined}
                disabled={!act}
                aria-disabled={busy}
                onClick={({ detail }) => act && (detail < 2 || code !== 'KeyX') && act()}
              >
                {t(label)} <Kbd>{shown}</Kbd>
              </Button>
            ))}
          </div>
        )}
        {failure}
      </Card>
      <Card title={t(m.around)}>
        <p>
          {around.start > 0 && '…'}
          <AnnotatedText text={document.text} spans={document.settled} within={around} marked={[dispute]} />
          {around.end < text.length && '…'}
        </p>
      </Card>
    </>
  );
}
