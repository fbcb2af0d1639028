import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { ShokenError } from '@/lib/core/errors';
import { editorMessages } from '@/lib/i18n/editor';
import type { Opening } from '@/lib/server/editing/open-annotation';
import { useDesk } from './context';

/** A document fetched ahead is fetched again if it has waited this long. */
const FRESH_MS = 10_000;

export interface Onward {
  /** Where a lead's corrections and a practice document lead back to. */
  back?: string;
  /** Shows another document, or with null the page that says there is none. The last one may still be `submitting`. */
  onOpen: (opening: Opening | null, submitting?: Promise<void>) => void;
}

/** The ways out of a document. Each saves first, and throws what stands in its way. */
export function useLeaving({ back, onOpen }: Onward) {
  const router = useRouter();
  const projectId = useProjectId();
  const desk = useDesk();
  const { connection } = desk;
  const { session, opening, path } = connection;
  const [busy, setBusy] = useState(false);
  const leaving = useRef(false);
  const ahead = useRef<{ at: number; next: Promise<Opening | null | undefined> }>(undefined);
  const queued = opening.own && !opening.practice && !back;

  /** Undefined if the request failed. */
  function fetchNext() {
    if (!ahead.current || Date.now() - ahead.current.at > FRESH_MS) {
      const ask = () =>
        api<{ opening: Opening | null }>('POST', `/api/projects/${projectId}/annotations/next`, {
          except: [opening.annotationId],
        });
      const request = Promise.resolve(desk.lastSubmit).then(ask);
      ahead.current = { at: Date.now(), next: request.then(({ opening: next }) => next).catch(() => undefined) };
    }
    return ahead.current.next;
  }

  async function saveAll() {
    if (!(await session.queue.flush())) throw new ShokenError('unsaved', editorMessages.notice.unsaved);
    if (session.queue.clashes.length && !session.readOnly)
      throw new ShokenError('clash', editorMessages.notice.clashesFirst);
    await connection.reportTime();
  }

  /** `last` must succeed first. `submit` follows it, and the next document does not wait for its answer. */
  async function leave(last: () => Promise<unknown>, submit?: () => Promise<void>) {
    if (leaving.current) return;
    setBusy((leaving.current = true));
    try {
      const [next] = await Promise.all([queued ? fetchNext() : undefined, last()]);
      const submitting = submit?.();
      if (next) return onOpen(next, submitting);
      await submitting;
      if (next === null) onOpen(null);
      else if (queued) location.assign(`/projects/${projectId}/annotate`);
      else router.push(back ?? `/projects/${projectId}`);
    } finally {
      setBusy((leaving.current = false));
    }
  }

  async function handIn() {
    // Keys may have come while the next document was on its way.
    await saveAll();
    await connection.submit();
  }

  return {
    busy,
    queued,
    /** Call when submitting looks near, so that the next document is here by then. */
    prepare() {
      if (
        !queued ||
        session.readOnly ||
        session.problems.length ||
        session.open.suggestions.length ||
        !session.spans.length
      )
        return;
      void fetchNext();
      void connection.reportTime();
    },
    submit: () => leave(saveAll, handIn),
    done: () => leave(saveAll),
    skip: (reason: string) => leave(() => saveAll().then(() => api('POST', `${path}/skip`, { reason }))),
    // Personal data is hidden even if some edit cannot be saved.
    flag: () =>
      leave(() => session.queue.flush().then(() => api('POST', `${path}/flag`, { place: session.selection }))),
    async reopen() {
      await api('POST', `${path}/reopen`);
      onOpen(await api<Opening>('GET', path));
    },
  };
}

export type Leaving = ReturnType<typeof useLeaving>;
