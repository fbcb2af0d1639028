'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { PeopleOptions, type Person } from '@/components/people/options';
import { Form } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { common } from '@/lib/i18n/common';
import { documentMessages as m } from '@/lib/i18n/documents';
import type { Changed, DocumentAction } from '@/lib/server/documents/change-documents';
import type { DocumentFilter } from '@/lib/server/documents/filter-documents';

type Name = DocumentAction['name'];
export type Outcome = Changed | { jobId: string };

export interface ActionDefaults {
  name?: Name;
  /** Whose work is taken back, and after how long. */
  userId?: string;
  idleDays?: number;
}

function ActionFields({ name, people, defaults }: { name: Name; people: Person[]; defaults: ActionDefaults }) {
  const t = useT();
  switch (name) {
    case 'assign':
      return (
        <Field label={t(common.roles.annotator)}>
          <Select name="userId" required className="max-w-56">
            <option value="" />
            <PeopleOptions people={people.filter(({ disabled }) => !disabled)} />
          </Select>
        </Field>
      );
    case 'prioritize':
      return (
        <Field label={t(m.priority)} className="w-24">
          <Input name="priority" type="number" required min={-1000} max={1000} defaultValue={1} />
        </Field>
      );
    case 'staff':
      return (
        <Field label={t(m.annotators)} className="w-24">
          <Input name="annotators" type="number" min={0} max={9} defaultValue={2} />
        </Field>
      );
    case 'take-back':
      return (
        <>
          <Field label={t(m.whose)}>
            <Select name="userId" defaultValue={defaults.userId} className="max-w-56">
              <option value="">{t(common.all)}</option>
              <PeopleOptions people={people} />
            </Select>
          </Field>
          <Field label={t(m.idleDays)} className="w-28">
            <Input name="idleDays" type="number" required min={0} max={3650} defaultValue={defaults.idleDays ?? 0} />
          </Field>
          <div className="flex h-8">
            <Checkbox name="handOver" defaultChecked label={t(m.handOver)} />
          </div>
        </>
      );
    default:
      return null;
  }
}

interface Props {
  documents: number[] | DocumentFilter;
  people: Person[];
  defaults?: ActionDefaults;
  /** Without it, the form shows the outcome itself. */
  onDone?: (outcome: Outcome) => void;
}

/** Any bulk action, on one document or on all that pass a filter. */
export function ActionForm({ documents, people, defaults = {}, onDone }: Props) {
  const t = useT();
  const router = useRouter();
  const path = `/api/projects/${useProjectId()}/documents`;
  const [name, setName] = useState(defaults.name ?? 'assign');
  const [outcome, setOutcome] = useState<Outcome>();
  async function send(values: Record<string, unknown>) {
    const action = { ...values, name, userId: values.userId || undefined };
    (onDone ?? setOutcome)(await api<Outcome>('PATCH', path, { action, documents }));
    router.refresh();
  }
  return (
    <div className="flex flex-col gap-2">
      <Form inline submit={t(m.apply)} onSubmit={send}>
        <Field label={t(m.action)}>
          <Select value={name} onChange={(event) => setName(event.target.value as Name)}>
            <Options labels={m.actions} />
          </Select>
        </Field>
        <ActionFields key={name} name={name} people={people} defaults={defaults} />
      </Form>
      <p className="text-xs text-muted">{t(m.actionHints[name])}</p>
      {outcome && <ActionOutcome outcome={outcome} onChange={setOutcome} />}
    </div>
  );
}

export function ActionOutcome({ outcome, onChange }: { outcome: Outcome; onChange: (outcome: Outcome) => void }) {
  const t = useT();
  const router = useRouter();
  if ('changed' in outcome) {
    return (
      <Notice tone={outcome.changed ? 'success' : 'warning'}>{t(m.outcome(outcome.changed, outcome.unchanged))}</Notice>
    );
  }
  return (
    <JobProgress<Changed>
      key={outcome.jobId}
      jobId={outcome.jobId}
      onEnd={({ result }) => {
        if (result) onChange(result);
        router.refresh();
      }}
    />
  );
}
