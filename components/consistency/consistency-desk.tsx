'use client';

import clsx from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { placeUrl } from '@/components/search/hit-list';
import { useAction } from '@/components/ui/action';
import { Button, Kbd } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { EmptyState } from '@/components/ui/page';
import { PageTurner } from '@/components/ui/page-turner';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { api } from '@/lib/client/api';
import { common } from '@/lib/i18n/common';
import { consistencyMessages as messages } from '@/lib/i18n/consistency';
import type { Localized } from '@/lib/i18n/locale';
import { fixed } from '@/lib/i18n/numbers';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { FindingList, ListedFinding } from '@/lib/server/consistency/list-findings';
import type { Choice } from '@/lib/server/consistency/plan-fix';
import type { FindingKind } from '@/lib/tagger/consistency';
import { alternatives, FindingRow } from './finding-row';

interface View {
  kind?: FindingKind;
  dismissed: boolean;
  /** The rank at which each page after the first began, up to this one. */
  trail: number[];
}

/** Something done here, and the way back, which tells how it went. */
interface Done {
  rank: number;
  undo: () => Promise<Localized>;
}

export function ConsistencyDesk({ initial }: { initial: FindingList }) {
  const t = useT();
  const guideline = useGuideline();
  const projectId = useProjectId();
  const base = `/api/projects/${projectId}`;
  const { run, busy, failure } = useAction();
  const root = useRef<HTMLDivElement>(null);
  const [{ findings, next, counts, view }, setList] = useState<FindingList & { view: View }>({
    ...initial,
    view: { dismissed: false, trail: [] },
  });
  // The cursor is a rank, so it falls to the next row when its own has gone.
  const [cursor, setCursor] = useState(0);
  const [history, setHistory] = useState<Done[]>([]);
  const [news, setNews] = useState<Localized>();
  const current = findings.find(({ rank }) => rank >= cursor) ?? findings.at(-1);

  // Otherwise Enter would follow the menu's link that led here.
  useEffect(() => root.current?.focus({ preventScroll: true }), []);

  async function load(wanted: View): Promise<void> {
    const query = new URLSearchParams({ dismissed: `${wanted.dismissed}`, from: `${wanted.trail.at(-1) ?? 0}` });
    if (wanted.kind) query.set('kind', wanted.kind);
    setList({ ...(await api<FindingList>('GET', `${base}/consistency?${query}`)), view: wanted });
    root.current?.focus({ preventScroll: true });
  }

  function show(changes: Partial<View>): void {
    setCursor(0);
    run(() => load({ ...view, trail: [], ...changes }));
  }

  /** The list is read again even after a failure, which often means that it is out of date. */
  function act(rank: number, work: () => Promise<Localized>): void {
    if (busy) return;
    setCursor(rank);
    setNews(undefined);
    run(async () => setNews(await work().finally(() => load(view))));
  }

  function fix({ documentId, key, rank }: ListedFinding, choice?: Choice): void {
    act(rank, async () => {
      const { batchId } = await api<{ batchId: string }>('POST', `${base}/consistency/fix`, {
        documentId,
        key,
        choice,
      });
      async function undo() {
        const { applied } = await api<BatchResult>('POST', `${base}/batches/${batchId}/undo`);
        return applied ? messages.undone : messages.notUndone;
      }
      setHistory([...history, { rank, undo }]);
      return messages.fixed;
    });
  }

  function toggle({ documentId, key, rank }: ListedFinding): void {
    const set = (dismissed: boolean) => api('PUT', `${base}/consistency/dismissals`, { documentId, key, dismissed });
    act(rank, async () => {
      await set(!view.dismissed);
      setHistory([...history, { rank, undo: () => set(view.dismissed).then(() => messages.undone) }]);
      return view.dismissed ? messages.restored : messages.dismissed;
    });
  }

  function undoLast(): void {
    const last = history.at(-1);
    if (last) act(last.rank, () => last.undo().finally(() => setHistory(history.slice(0, -1))));
  }

  function move(by: number): void {
    setCursor((findings[findings.indexOf(current!) + by] ?? current)?.rank ?? 0);
    root.current?.focus({ preventScroll: true });
  }

  const open = view.dismissed ? undefined : current;
  useHotkeys({
    ...Object.fromEntries(
      (open ? alternatives(guideline, t, open) : []).map(({ key, choice }) => [
        /\d/.test(key) ? `Digit${key}` : `Key${key}`,
        () => fix(open!, choice),
      ]),
    ),
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    Enter: open?.fixed && (() => fix(open)),
    'Shift+Enter': current && (() => window.open(placeUrl(projectId, current))),
    Space: current && (() => toggle(current)),
    'Ctrl+KeyZ': undoLast,
  });

  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const kinds = [undefined, ...(Object.keys(messages.kinds) as FindingKind[])];
  return (
    <div ref={root} tabIndex={-1} aria-busy={busy} className="flex flex-col gap-3 outline-none">
      <div className="sticky top-11 z-10 flex flex-col gap-2 bg-page py-1">
        <div className="flex flex-wrap items-center gap-1">
          {kinds.map((kind) => (
            <button
              key={kind ?? ''}
              type="button"
              disabled={busy}
              aria-pressed={kind === view.kind}
              onClick={() => show({ kind })}
              className={clsx(
                'h-8 rounded-md px-2.5',
                kind === view.kind ? 'bg-accent/10 font-medium text-accent' : 'hover:bg-sunken',
              )}
            >
              {t(kind ? messages.kinds[kind] : common.all)}{' '}
              <span className="text-xs tabular-nums">{fixed(kind ? (counts[kind] ?? 0) : total)}</span>
            </button>
          ))}
          <span className="mr-2" />
          <Checkbox
            label={t(messages.dismissedList)}
            checked={view.dismissed}
            disabled={busy}
            onChange={(event) => show({ dismissed: event.target.checked })}
          />
          <span role="status" className="flex-1 px-2 text-right text-muted">
            {news && t(news)}
          </span>
          <Button disabled={busy || !history.length} onClick={undoLast}>
            {t(common.undo)} <Kbd>Ctrl+Z</Kbd>
          </Button>
        </div>
        {failure}
      </div>
      {findings.length ? (
        <>
          <p className="text-xs text-muted">
            <Kbd>↑</Kbd> <Kbd>↓</Kbd> {t(messages.move)} · <Kbd>Shift+Enter</Kbd> {t(messages.edit)}
          </p>
          <ol aria-label={t(messages.list)} className="divide-y overflow-hidden rounded-lg border bg-surface">
            {findings.map((finding) => (
              <FindingRow
                key={finding.rank}
                finding={finding}
                current={finding === current}
                dismissed={view.dismissed}
                onPoint={() => setCursor(finding.rank)}
                onFix={(choice) => fix(finding, choice)}
                onDismiss={() => toggle(finding)}
              />
            ))}
          </ol>
        </>
      ) : (
        <EmptyState title={t(messages.none)}>{t(messages.noneHint)}</EmptyState>
      )}
      <PageTurner
        page={view.trail.length + 1}
        more={next !== undefined}
        onTurn={(page) =>
          show({ trail: page > view.trail.length + 1 ? [...view.trail, next!] : view.trail.slice(0, -1) })
        }
      />
    </div>
  );
}
