'use client';

import clsx from 'clsx';
import type { Ref } from 'react';
import { ConceptPicker } from '@/components/concepts/concept-picker';
import { Notice } from '@/components/ui/badge';
import { Button, Kbd } from '@/components/ui/button';
import { Checkbox, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { keyOf } from '@/lib/client/editor/keys';
import type { Desk, DeskState } from '@/lib/client/pending/desk';
import { LETTERS, queryFor } from '@/lib/client/pending/perform';
import type { Occurrence, Outcome } from '@/lib/core/rulings';
import { addendumMessages } from '@/lib/i18n/addendum';
import { common } from '@/lib/i18n/common';
import { deskMessages as messages } from '@/lib/i18n/pending';

export interface Expert {
  id: string;
  name: string;
}

interface Props {
  desk: Desk;
  state: DeskState;
  current?: Occurrence;
  /** Given where terms can be passed on. */
  experts?: Expert[];
  noteRef: Ref<HTMLInputElement>;
  pickerRef: Ref<HTMLDivElement>;
  /** Gives the keys back to the list. */
  onLeave: () => void;
}

export function DeskNotice({ desk, state: { notice } }: Pick<Props, 'desk' | 'state'>) {
  const t = useT();
  if (!notice) return null;
  return (
    <Notice tone={notice.tone}>
      {t(notice.message)}{' '}
      {notice.undoable && (
        <button type="button" className="whitespace-nowrap" onClick={() => void desk.run(() => desk.undo())}>
          <span className="underline">{t(common.undo)}</span> <Kbd>{keyOf(desk.guideline, 'undo')}</Kbd>
        </button>
      )}
    </Notice>
  );
}

/** The one ruling for all that is ticked. */
export function RulingForm({ desk, state, current, experts, noteRef, pickerRef, onLeave }: Props) {
  const t = useT();
  const { guideline, projectId } = desk;
  const { draft, ticks, expertId } = state;
  const run = (action: () => unknown) => () => void desk.run(action);
  const attribute = guideline.attributeOf(draft.tag ?? '');
  const terms = new Set([...ticks.values()].map(({ occurrence }) => occurrence.term));
  const rule = () => {
    onLeave();
    void desk.run(() => desk.rule());
  };
  const choice = (outcome: Outcome, key: string, label: string, tag?: string) => {
    const chosen = draft.outcome === outcome && draft.tag === tag;
    return (
      <Button
        key={key}
        small
        aria-pressed={chosen}
        title={tag && `${tag} ${label}`}
        variant={chosen ? 'primary' : 'secondary'}
        className={clsx('min-w-0 justify-start! px-1.5!', tag ? 'col-span-2' : 'col-span-3')}
        style={tag ? { boxShadow: `inset 0 -2px ${guideline.tag(tag)!.colour}` } : undefined}
        onClick={run(() => desk.choose(outcome, tag))}
      >
        <Kbd>{key}</Kbd> <span className="truncate">{label}</span>
      </Button>
    );
  };
  return (
    <section
      aria-label={t(messages.ruling)}
      className="sticky top-14 flex max-h-[calc(100dvh-10.5rem)] min-h-[28rem] flex-col gap-2.5 self-start rounded-lg border bg-surface p-3"
    >
      <div className="flex h-7 shrink-0 items-center justify-between gap-2">
        <p className={ticks.size ? 'font-semibold' : 'text-xs text-muted'}>
          {t(ticks.size ? messages.total(terms.size, ticks.size) : messages.nothingTicked)}
        </p>
        {ticks.size > 0 && (
          <Button small variant="quiet" onClick={run(() => desk.clear())}>
            {t(messages.clear)} <Kbd>Esc</Kbd>
          </Button>
        )}
      </div>
      <div className="grid grid-cols-6 gap-1">
        {guideline.tags.map(
          ({ name, key, label }) => name !== guideline.pendingTag && choice('tag', key, t(label), name),
        )}
        {choice('remove', keyOf(guideline, 'remove'), t(addendumMessages.outcomes.remove))}
        {choice('keep', guideline.tag(guideline.pendingTag)!.key, t(addendumMessages.outcomes.keep))}
      </div>
      {attribute && (
        <label className="flex items-center gap-2 text-xs text-muted">
          {t(attribute.label)}
          <Select
            className="h-7! flex-1"
            value={draft.value ?? ''}
            onChange={({ target: { value } }) => void desk.run(() => desk.amend({ value: value || undefined }))}
          >
            <option value="">{t(messages.proposed)}</option>
            {attribute.values.map(({ name, label }) => (
              <option key={name} value={name}>
                {t(label)}
              </option>
            ))}
          </Select>
        </label>
      )}
      <div ref={pickerRef} className="-mx-1 flex min-h-16 flex-1 flex-col gap-1.5 overflow-y-auto px-1 pb-1">
        <h2 className="text-xs font-medium text-muted">
          {t(messages.dictionary)} <Kbd>{keyOf(guideline, LETTERS.concept)}</Kbd>
        </h2>
        {current && (
          <ConceptPicker
            projectId={projectId}
            query={queryFor(current)}
            value={draft}
            onChange={(value) => void desk.run(() => desk.link(value))}
            onConfirm={rule}
            onClose={onLeave}
          />
        )}
      </div>
      <div className="flex items-center gap-2">
        <Input
          ref={noteRef}
          aria-label={t(messages.note)}
          placeholder={t(messages.note)}
          maxLength={2000}
          autoComplete="off"
          spellCheck={false}
          className="flex-1"
          value={draft.note ?? ''}
          onChange={({ target }) => desk.amend({ note: target.value })}
        />
        <Kbd>{keyOf(guideline, LETTERS.note)}</Kbd>
      </div>
      <div className="flex items-center justify-between gap-2">
        <Checkbox
          label={t(messages.publish)}
          checked={draft.publish ?? true}
          onChange={({ target }) => desk.amend({ publish: target.checked })}
        />
        <Button variant="primary" disabled={!draft.outcome || !ticks.size} onClick={rule}>
          {t(messages.rule(ticks.size))} <Kbd>Enter</Kbd>
        </Button>
      </div>
      <DeskNotice desk={desk} state={state} />
      {experts && (
        <div className="flex items-center gap-2 border-t pt-2.5">
          <Select
            aria-label={t(messages.expert)}
            className="h-7! flex-1 text-xs"
            value={expertId ?? ''}
            onChange={({ target }) => desk.set({ expertId: target.value || undefined })}
          >
            <option value="">{t(messages.anyExpert)}</option>
            {experts.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
          <Button small onClick={run(() => desk.pass())}>
            {t(messages.pass)} <Kbd>{keyOf(guideline, LETTERS.pass)}</Kbd>
          </Button>
        </div>
      )}
    </section>
  );
}
