'use client';

import clsx from 'clsx';
import { useRef, useState, type KeyboardEvent } from 'react';
import { useAction } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Button, Kbd } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { EmptyState } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { conceptApi } from '@/lib/client/concepts';
import { common } from '@/lib/i18n/common';
import { conceptMessages as messages } from '@/lib/i18n/concepts';
import type { Localized } from '@/lib/i18n/locale';
import { fixed } from '@/lib/i18n/numbers';
import { LONGEST_QUERY } from '@/lib/normalize/query';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { Occurrence, OccurrencePage, UnlinkedGroup, UnlinkedList } from '@/lib/server/concepts/unlinked';
import { GroupDecision, type GroupChoice } from './group-decision';

/** One decision. A large one takes several batches. */
interface Done {
  key: string;
  batches: BatchResult[];
}

/** The groups of unlinked spans, the one being decided, and the way back from each decision. */
export function ConceptDesk({ initial }: { initial: UnlinkedList }) {
  const t = useT();
  const projectId = useProjectId();
  const { run, busy, failure } = useAction();
  // `round` counts the loads, so that a group is read afresh after any change.
  const [{ groups, more, round, filter }, setList] = useState({ ...initial, round: 0, filter: '' });
  const [selected, setSelected] = useState<string>();
  const [history, setHistory] = useState<Done[]>([]);
  const [news, setNews] = useState<Localized[]>([]);
  const desk = useRef<HTMLDivElement>(null);
  const at = Math.max(
    0,
    groups.findIndex(({ key }) => key === selected),
  );
  const group = groups[at];

  /** Selects the first of `wanted` that is still there. */
  async function reload(words: string, wanted: (string | undefined)[] = []): Promise<void> {
    const list = await conceptApi<UnlinkedList>(projectId, 'unlinked', { filter: words });
    setList((old) => ({ ...list, round: old.round + 1, filter: words }));
    setSelected(wanted.find((key) => list.groups.some((other) => other.key === key)));
    desk.current?.focus({ preventScroll: true });
  }

  function report(batches: BatchResult[], message: (count: number) => Localized): void {
    const refused = batches.flatMap((batch) => batch.refused).length;
    const applied = batches.reduce((sum, batch) => sum + batch.applied, 0);
    setNews([message(applied), ...(refused ? [messages.leftAlone(refused)] : [])]);
  }

  async function link({ key, text }: UnlinkedGroup, { occurrences, rest, concepts }: GroupChoice): Promise<void> {
    const done: Done = { key, batches: [] };
    async function send(some: Occurrence[]): Promise<void> {
      if (some.length === 0) return;
      const spans = some.map(({ annotationId, spanId }) => ({ annotationId, spanId }));
      done.batches.push(await conceptApi<BatchResult>(projectId, 'link', { key, spans, concepts }));
      // Whatever fails later, what is linked so far can be undone.
      setHistory([...history, done]);
      report(done.batches, (count) =>
        messages.linked(
          count,
          text,
          concepts.map(({ term }) => term),
        ),
      );
    }
    await send(occurrences);
    for (let after = rest; after;) {
      const page = await conceptApi<OccurrencePage>(projectId, 'occurrences', { key, after });
      await send(page.occurrences);
      after = page.next;
    }
    await reload(filter, [key, groups[at + 1]?.key]);
  }

  async function undo(): Promise<void> {
    const last = history.at(-1);
    if (!last) return;
    const undone: BatchResult[] = [];
    for (let left = last.batches; left.length > 0;) {
      undone.push(await api<BatchResult>('POST', `/api/projects/${projectId}/batches/${left.at(-1)!.batchId}/undo`));
      left = left.slice(0, -1);
      setHistory([...history.slice(0, -1), ...(left.length > 0 ? [{ ...last, batches: left }] : [])]);
      report(undone, messages.undone);
    }
    await reload(filter, [last.key]);
  }

  function move(by: number): void {
    setSelected(groups.at((at + by) % groups.length)?.key);
    desk.current?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && event.target.type !== 'checkbox';
    if (typing || busy || event.altKey || event.shiftKey) return;
    const command = event.ctrlKey || event.metaKey;
    if (command && event.code === 'KeyZ') run(undo);
    else if (!command && (event.code === 'KeyJ' || event.code === 'KeyK')) move(event.code === 'KeyJ' ? 1 : -1);
    else return;
    event.preventDefault();
  }

  return (
    <div ref={desk} tabIndex={-1} onKeyDown={onKeyDown} className="flex flex-col gap-4 outline-none">
      {news.length > 0 && (
        <div className="flex items-center gap-2">
          <div className="min-w-0 flex-1">
            <Notice tone={news.length > 1 ? 'warning' : 'success'}>{news.map((line) => t(line)).join(' ')}</Notice>
          </div>
          <Button disabled={busy || history.length === 0} onClick={() => run(undo)}>
            {t(common.undo)} <Kbd>Ctrl+Z</Kbd>
          </Button>
        </div>
      )}
      {failure}
      {!group && !filter ? (
        <EmptyState title={t(messages.empty)}>{t(messages.emptyHint)}</EmptyState>
      ) : (
        <div className="grid items-start gap-4 md:grid-cols-[12rem_minmax(0,1fr)]">
          <nav aria-label={t(messages.groups)} className="flex flex-col gap-2 md:sticky md:top-14">
            <form
              method="post"
              onSubmit={(event) => {
                event.preventDefault();
                const words = new FormData(event.currentTarget).get('filter') as string;
                run(() => reload(words));
              }}
            >
              <Input
                name="filter"
                aria-label={t(messages.filter)}
                placeholder={t(messages.filter)}
                maxLength={LONGEST_QUERY}
                spellCheck={false}
                autoComplete="off"
                className="w-full"
              />
            </form>
            <ul className="max-h-[calc(100dvh-14rem)] overflow-y-auto">
              {groups.map(({ key, text, count }) => (
                <li key={key}>
                  <button
                    type="button"
                    disabled={busy}
                    aria-current={key === group?.key || undefined}
                    onClick={() => setSelected(key)}
                    className={clsx(
                      'flex w-full justify-between gap-2 rounded-md px-2 py-1 text-left',
                      key === group?.key ? 'bg-accent/10 font-medium text-accent' : 'hover:bg-sunken',
                    )}
                  >
                    <span className="truncate">{text}</span>
                    <span className="tabular-nums">{fixed(count)}</span>
                  </button>
                </li>
              ))}
              {more && <li className="px-2 py-1 text-xs text-muted">{t(messages.moreGroups)}</li>}
            </ul>
          </nav>
          {group ? (
            <GroupDecision
              key={`${round} ${group.key}`}
              group={group}
              busy={busy}
              onLink={(choice) => run(() => link(group, choice))}
              onSkip={() => move(1)}
            />
          ) : (
            <EmptyState title={t(messages.noMatch)} />
          )}
        </div>
      )}
    </div>
  );
}
