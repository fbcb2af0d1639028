'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { EmptyState, Page } from '@/components/ui/page';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { afterPaint } from '@/lib/client/editor/after-paint';
import { Connection } from '@/lib/client/editor/connection';
import { moveCaret } from '@/lib/client/editor/navigation';
import { editorMessages } from '@/lib/i18n/editor';
import { ownWorkMessages } from '@/lib/i18n/editor-work';
import type { Opening } from '@/lib/server/editing/open-annotation';
import { Desk, explain } from './context';
import { Editor } from './editor';

/** The renders of the page that have been shown. Back and Forward bring one again, with its spans out of date. */
const shown = new Set<string>();

interface Props {
  renderId: string;
  /** An `Opening` or null, as JSON: React takes far longer over ten thousand objects than over one string. */
  json: string;
  at?: number;
  back?: string;
  fontSize: number;
}

/** One document after another, without leaving the page. Give it `renderId` as its key. */
export function Workbench({ renderId, json, at, back, fontSize }: Props) {
  const t = useT();
  const router = useRouter();
  const guideline = useGuideline();
  const projectId = useProjectId();
  const [outdated] = useState(() => shown.has(renderId));

  function deskFor(opening: Opening | null, point?: number): Desk | null {
    if (!opening) return null;
    const connection = new Connection(guideline, projectId, opening);
    const { session } = connection;
    const first = session.open.suggestions[0];
    if (point !== undefined) moveCaret(session, Math.min(point, session.text.length), false);
    else if (first) session.take(first);
    return new Desk(connection);
  }
  const [desk, setDesk] = useState(() => deskFor(JSON.parse(json) as Opening | null, at));

  function open(opening: Opening | null, submitting?: Promise<void>) {
    const next = deskFor(opening);
    setDesk(next);
    if (!next || !submitting) return;
    const { session } = next.connection;
    next.lastSubmit = submitting.then(
      () => void (session.notice ?? session.say(editorMessages.notice.submitted)),
      (error: unknown) => {
        // Going back under the hands of someone who has begun would send their keys to the wrong document.
        if (session.canUndo) return session.warn(editorMessages.notice.notSubmitted(explain(error)));
        desk!.connection.session.warn(explain(error));
        setDesk(desk);
      },
    );
  }

  useEffect(() => {
    shown.add(renderId);
    if (outdated) return router.refresh();
    // A reload opens the document that is on the screen.
    const url = new URL(location.href);
    const annotationId = desk?.connection.opening.annotationId ?? null;
    if (url.searchParams.get('annotation') === annotationId) return;
    let current = true;
    const address = annotationId ? `?annotation=${annotationId}` : url.pathname;
    void afterPaint().then(() => current && history.replaceState(null, '', address));
    return () => void (current = false);
  }, [renderId, outdated, router, desk]);

  if (outdated) return null;
  if (desk) return <Editor desk={desk} initialFontSize={fontSize} back={back} onOpen={open} />;
  const actions = (
    <>
      <ButtonLink href={`/projects/${projectId}/my-work`}>{t(ownWorkMessages.title)}</ButtonLink>
      <Button onClick={() => router.refresh()}>{t(editorMessages.empty.again)}</Button>
    </>
  );
  return (
    <Page narrow title={t(editorMessages.title)}>
      <EmptyState title={t(editorMessages.empty.title)} action={actions}>
        {t(editorMessages.empty.body)}
      </EmptyState>
    </Page>
  );
}
