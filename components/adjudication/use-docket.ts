import { useState } from 'react';
import { useAction } from '@/components/ui/action';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { isShokenError, ShokenError } from '@/lib/core/errors';
import { adjudicationMessages } from '@/lib/i18n/adjudication';
import type { Decision } from '@/lib/server/adjudication/decide-dispute';
import type { Docket } from '@/lib/server/adjudication/read-disputes';
import type { BatchResult } from '@/lib/server/annotations/batches';

interface Place {
  documentId?: number;
  start: number;
}

/** The dispute in view, and the moves from it. A key pressed while a move is under way is dropped: it would decide unseen. */
export function useDocket(first: Docket) {
  const base = `/api/projects/${useProjectId()}`;
  const { run, busy, failure } = useAction();
  const [{ docket, start }, setView] = useState({ docket: first, start: 0 });
  const [decided, setDecided] = useState<(Place & { batchId: string })[]>([]);
  const { document } = docket;
  const disputes = document?.disputes ?? [];
  // Past the last dispute, those that were passed over come round again.
  const index = Math.max(
    0,
    disputes.findIndex((open) => open.start >= start),
  );
  const dispute = disputes[index];
  const here: Place = { documentId: document?.id, start: dispute?.start ?? 0 };

  function show(next: Docket, place: Place) {
    setView({ docket: next, start: next.document?.id === place.documentId ? place.start : 0 });
    // So that a reload, or coming back from the editor, finds the same document.
    if (next.document?.id !== document?.id) history.replaceState(null, '', `?document=${next.document?.id ?? ''}`);
  }
  const load = async (place: Place) =>
    show(await api<Docket>('GET', `${base}/disputes?from=${place.documentId ?? 1}`), place);
  const act = (work: () => Promise<void>) => void (busy || run(work));

  function decide(choice: Decision['choice']) {
    if (!document || !dispute) return;
    const decision = { start: dispute.start, end: dispute.end, version: dispute.version, choice };
    act(async () => {
      try {
        const path = `${base}/documents/${document.id}/decisions`;
        const { batchId, ...next } = await api<Docket & { batchId: string }>('POST', path, decision);
        setDecided([...decided, { ...here, batchId }]);
        show(next, here);
      } catch (error) {
        if (isShokenError(error) && error.code === 'clash') await load(here);
        throw error;
      }
    });
  }

  const last = decided.at(-1);
  const undo =
    last &&
    (() =>
      act(async () => {
        const undone = await api<BatchResult>('POST', `${base}/batches/${last.batchId}/undo`).catch(
          (error: unknown) => {
            if (!isShokenError(error) || error.code !== 'already-undone') throw error;
          },
        );
        setDecided(decided.slice(0, -1));
        await load(last);
        if (undone?.refused.length) throw new ShokenError('clash', adjudicationMessages.partlyUndone);
      }));

  const nextDocument = () => act(() => load({ documentId: (here.documentId ?? 0) + 1, start: 0 }));

  function move(direction: 1 | -1) {
    const neighbour = disputes[index + direction];
    if (neighbour && !busy) setView({ docket, start: neighbour.start });
    else if (direction > 0) nextDocument();
  }

  return { ...docket, dispute, index, busy, failure, decide, undo, move, nextDocument };
}
