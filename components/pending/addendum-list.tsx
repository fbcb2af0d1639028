'use client';

import { useState } from 'react';
import { useAnswer } from '@/components/ui/use-answer';
import { ApiButton, ApiForm, Form } from '@/components/ui/action';
import { Badge, Notice } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Failure } from '@/components/ui/failure';
import { Field, Input, Select, Textarea } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { PageTurner } from '@/components/ui/page-turner';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { api } from '@/lib/client/api';
import { addendumMessages as messages } from '@/lib/i18n/addendum';
import { common } from '@/lib/i18n/common';
import { deskMessages } from '@/lib/i18n/pending';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { AddendumEntry, AddendumPage } from '@/lib/server/pending/addendum';
import { RulingSummary } from './ruling-summary';

const TYPING_PAUSE = 150;

function OwnRuleForm({ onDone }: { onDone: () => void }) {
  const t = useT();
  const { tags, pendingTag } = useGuideline();
  const path = `/api/projects/${useProjectId()}/addendum`;
  async function add({ choice, ...values }: Record<string, unknown>, form: HTMLFormElement) {
    const [outcome, tag] = (choice as string).split(':');
    await api('POST', path, { ...values, outcome: outcome || undefined, tag });
    form.reset();
    onDone();
  }
  return (
    <Card title={t(messages.addTitle)} hint={t(messages.addHint)}>
      <Form inline submit={t(messages.add)} onSubmit={add}>
        <Field label={t(messages.wordsOptional)}>
          <Input name="text" maxLength={200} autoComplete="off" />
        </Field>
        <Field label={t(common.tag)}>
          <Select name="choice">
            <option value="">{t(messages.noteOnly)}</option>
            {tags.map(
              ({ name, label }) =>
                name !== pendingTag && (
                  <option key={name} value={`tag:${name}`}>
                    {name} {t(label)}
                  </option>
                ),
            )}
            <option value="remove">{t(messages.outcomes.remove)}</option>
            <option value="keep">{t(messages.outcomes.keep)}</option>
          </Select>
        </Field>
        <Field label={t(messages.rule)} className="min-w-64 flex-1">
          <Input name="note" required maxLength={2000} autoComplete="off" />
        </Field>
      </Form>
    </Card>
  );
}

function EntryRow({
  entry,
  editable,
  onChange,
}: {
  entry: AddendumEntry;
  editable: boolean;
  onChange: (undone?: BatchResult) => void;
}) {
  const t = useT();
  const base = `/api/projects/${useProjectId()}`;
  const [editing, setEditing] = useState(false);
  const { id, terms, own, published, settled, date, by, batchId } = entry;
  const path = `${base}/addendum/${id}`;
  const changed = () => {
    setEditing(false);
    onChange();
  };
  return (
    <tr className="align-baseline">
      <td className="w-1/4 font-medium break-words">{terms.join(' · ') || <Badge>{t(messages.general)}</Badge>}</td>
      <td>
        <RulingSummary ruling={entry} /> {!published && <Badge tone="warning">{t(messages.hidden)}</Badge>}
        {editing && (
          <ApiForm method="PATCH" path={path} submit={t(common.save)} onDone={changed}>
            <Textarea
              name="note"
              aria-label={t(messages.note)}
              defaultValue={entry.note}
              maxLength={2000}
              className="mt-2"
            />
          </ApiForm>
        )}
      </td>
      <td className="w-px text-xs whitespace-nowrap text-muted">
        <div>
          <Time at={date} /> {by}
        </div>
        <div>{t(own ? messages.own : messages.settled(settled))}</div>
      </td>
      {editable && (
        <td className="w-px text-right whitespace-nowrap">
          <Button small variant="quiet" aria-expanded={editing} onClick={() => setEditing(!editing)}>
            {t(messages.reword)}
          </Button>
          <ApiButton small variant="quiet" method="PATCH" path={path} body={{ published: !published }} onDone={changed}>
            {t(published ? messages.hide : messages.show)}
          </ApiButton>
          {own ? (
            <ApiButton
              small
              variant="quiet"
              method="DELETE"
              path={path}
              confirm={t(messages.deleteConfirm)}
              onDone={changed}
            >
              {t(common.remove)}
            </ApiButton>
          ) : (
            <ApiButton
              small
              variant="quiet"
              path={`${base}/batches/${batchId}/undo`}
              confirm={t(messages.undoConfirm)}
              onDone={onChange}
            >
              {t(common.undo)}
            </ApiButton>
          )}
        </td>
      )}
    </tr>
  );
}

export function AddendumList({ first, editable, lead }: { first: AddendumPage; editable: boolean; lead: boolean }) {
  const t = useT();
  const path = `/api/projects/${useProjectId()}/addendum/search`;
  const [query, setQuery] = useState({ search: '', page: 1, changes: 0 });
  const [undone, setUndone] = useState<BatchResult>();
  const [shown, setShown] = useState(first);
  const untouched = !query.search && query.page === 1 && !query.changes;
  const asked = useAnswer(
    JSON.stringify(query),
    async () => (untouched ? first : api<AddendumPage>('POST', path, query)),
    query.search ? TYPING_PAUSE : 0,
  );
  if (asked.answer && asked.answer !== shown) setShown(asked.answer);
  const reload = (result?: BatchResult) => {
    setUndone(result);
    setQuery((last) => ({ ...last, changes: last.changes + 1 }));
  };
  return (
    <section id="addendum" className="flex scroll-mt-16 flex-col gap-3">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-64 flex-1">
          <h2 className="text-base font-semibold">{t(messages.title)}</h2>
          <p className="mt-1 text-muted">{t(messages.hint)}</p>
        </div>
        {(shown.entries.length > 0 || !untouched) && (
          <Input
            type="search"
            aria-label={t(messages.search)}
            placeholder={t(messages.search)}
            maxLength={400}
            onChange={({ target }) => setQuery({ ...query, search: target.value, page: 1 })}
          />
        )}
      </div>
      {editable && lead && <OwnRuleForm onDone={reload} />}
      <Failure {...asked} />
      {undone && (
        <Notice tone={undone.refused.length ? 'warning' : 'success'}>
          {t(deskMessages.undone(undone.applied, undone.refused.length))}
        </Notice>
      )}
      {shown.entries.length ? (
        <div
          tabIndex={editable ? undefined : 0}
          className={editable ? undefined : 'max-h-80 overflow-y-auto rounded-lg'}
        >
          <Table head={[messages.words, messages.ruling, messages.date].map(t).concat(editable ? [''] : [])}>
            {shown.entries.map((entry) => (
              <EntryRow
                key={entry.id}
                entry={entry}
                editable={editable && (lead || Boolean(entry.batchId))}
                onChange={reload}
              />
            ))}
          </Table>
        </div>
      ) : (
        <Notice>{t(query.search ? messages.noMatch : messages.empty)}</Notice>
      )}
      <PageTurner page={query.page} more={shown.more} onTurn={(page) => setQuery({ ...query, page })} />
    </section>
  );
}
