'use client';

import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import { Kbd } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { EmptyState } from '@/components/ui/page';
import { PageTurner } from '@/components/ui/page-turner';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { commandFor, keyOf } from '@/lib/client/editor/keys';
import { Desk } from '@/lib/client/pending/desk';
import { LETTERS, perform } from '@/lib/client/pending/perform';
import type { Queue } from '@/lib/core/rulings';
import { deskMessages as messages } from '@/lib/i18n/pending';
import type { QueueView } from '@/lib/server/pending/schemas';
import { DeskNotice, RulingForm, type Expert } from './ruling-form';
import { TermGroup } from './term-group';

interface Props {
  view: QueueView;
  first: Queue;
  /** Given for a lead. */
  experts?: Expert[];
}

/** Keys that may be held down. Any other would rule on, or undo, more than was meant. */
const REPEATS = ['jump', 'edge'];

/** The queue beside the ruling form. Keys act unless a field has the focus. */
export function PendingDesk({ view, first, experts }: Props) {
  const t = useT();
  const [projectId, guideline] = [useProjectId(), useGuideline()];
  const [desk] = useState(() => new Desk(projectId, guideline, view, first));
  const read = () => desk.state;
  const state = useSyncExternalStore(desk.subscribe, read, read);
  const list = useRef<HTMLUListElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const note = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLDivElement>(null);
  const toList = () => list.current?.focus({ preventScroll: true });
  const passing = view === 'kept' ? undefined : experts;

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const command = commandFor(guideline, event);
    const target = event.target as HTMLElement;
    if (!command || command.name === 'item' || event.defaultPrevented) return;
    if (target.matches('input:not([type=checkbox]), select, textarea')) {
      // Safari reports the key that ends a composition after it has ended, under the key code 229.
      const composing = event.isComposing || event.keyCode === 229;
      if (composing || !['accept', 'submit', 'escape'].includes(command.name)) return;
      toList();
      if (command.name === 'escape' || (command.name === 'accept' && target !== note.current))
        return event.preventDefault();
    } else if (target.matches('a, button, input') && (command.name === 'accept' || command.name === 'nextWord')) return;
    if (command.name === 'find' && (event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (command.name === 'find') search.current?.select();
    else if (command.name === LETTERS.concept) picker.current?.querySelector<HTMLElement>('[role=group]')?.focus();
    else if (command.name === LETTERS.note) note.current?.focus();
    else if (!event.repeat || REPEATS.includes(command.name))
      void desk.run(() => perform(desk, command, Boolean(passing)));
  });
  useEffect(() => {
    toList();
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  const { queue, page } = state;
  if (!queue.terms.length && !state.search) {
    return (
      <>
        <DeskNotice desk={desk} state={state} />
        <EmptyState title={t(messages.empty[view])}>{t(messages.emptyHint[experts ? 'lead' : 'expert'])}</EmptyState>
      </>
    );
  }
  const { current } = desk;
  const { keys } = messages;
  const legend = [
    ['↑ ↓', keys.move],
    [keyOf(guideline, LETTERS.nextTerm), keys.nextTerm],
    ['Space', keys.tick],
    ['Shift+Space', keys.tickTerm],
    ['Shift+1–9', keys.concept],
  ] as const;
  return (
    <div
      className="grid gap-4 lg:grid-cols-[minmax(0,1fr)_25rem]"
      // After a click with the mouse, Enter and Space are the desk's again, and not the button's.
      onClick={({ detail, target }) =>
        detail > 0 && (target as HTMLElement).closest('button, [type=checkbox]') && toList()
      }
    >
      <div className="flex min-w-0 flex-col gap-2.5">
        <div className="flex items-center justify-between gap-3">
          <p className="font-medium">{t(messages.total(queue.total.terms, queue.total.occurrences))}</p>
          <Input
            ref={search}
            type="search"
            aria-label={t(messages.search)}
            placeholder={`${t(messages.search)}  /`}
            maxLength={400}
            autoComplete="off"
            onChange={({ target }) =>
              void desk.run(() => target.value !== desk.state.search && desk.load({ search: target.value, page: 1 }))
            }
          />
        </div>
        <p className="flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted">
          {legend.map(([key, label]) => (
            <span key={key}>
              <Kbd>{key}</Kbd> {t(label)}
            </span>
          ))}
        </p>
        {!queue.terms.length && <EmptyState title={t(messages.noMatch)} />}
        <ul ref={list} tabIndex={-1} aria-label={t(messages.tabs[view])} className="flex flex-col gap-2.5 outline-none">
          {queue.terms.map((group) => (
            <TermGroup key={group.term} {...{ desk, state, current, group }} lead={Boolean(experts)} />
          ))}
        </ul>
        <PageTurner page={page} more={queue.more} onTurn={(next) => void desk.run(() => desk.load({ page: next }))} />
      </div>
      <RulingForm {...{ desk, state, current }} experts={passing} noteRef={note} pickerRef={picker} onLeave={toList} />
    </div>
  );
}
