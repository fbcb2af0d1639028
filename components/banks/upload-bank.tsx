'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Form, useAction } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { api } from '@/lib/client/api';
import { bankMessages } from '@/lib/i18n/banks';
import { common } from '@/lib/i18n/common';
import type { ColumnMapping } from '@/lib/normalize/column-mapping';
import type { BankSummary } from '@/lib/server/banks/list-banks';
import type { AddedBank, UploadPreview } from '@/lib/server/banks/upload-bank';
import type { JobView } from '@/lib/server/jobs/jobs';
import { MappingFields } from './mapping-fields';
import { RowTable } from './row-table';

const messages = bankMessages.upload;

interface Upload {
  uploadId: string;
  jobId: string;
}

interface DraftProps extends Upload {
  replaces?: BankSummary;
  onSaved: (added: AddedBank) => void;
}

/** An uploaded file, from its preview to its bank. After a failure it stays, so that the columns can be corrected. */
function Draft({ uploadId, jobId, replaces, onSaved }: DraftProps) {
  const t = useT();
  const { run, busy, failure } = useAction();
  const [preview, setPreview] = useState<UploadPreview>();
  const [saving, setSaving] = useState<{ jobId: string; failed?: boolean }>();
  const show = (mapping?: ColumnMapping) =>
    run(async () =>
      setPreview(await api<UploadPreview>('POST', `/api/banks/uploads/${uploadId}/preview`, { mapping })),
    );
  if (!preview) return failure ?? <JobProgress jobId={jobId} onEnd={({ status }) => status === 'done' && show()} />;

  const save = async (details: Record<string, unknown>) =>
    setSaving(
      await api('POST', '/api/banks', { ...details, uploadId, mapping: preview.mapping, replaces: replaces?.id }),
    );
  const ended = ({ id, result }: JobView<AddedBank>) =>
    result ? onSaved(result) : setSaving({ jobId: id, failed: true });
  const { name, source, licence } = replaces ?? preview.details;
  return (
    <>
      <fieldset disabled={saving && !saving.failed} className="flex min-w-0 flex-col gap-3">
        <MappingFields preview={preview} onChange={show} />
        {failure}
        <h3 className="text-xs font-medium text-muted">{t(messages.preview)}</h3>
        <RowTable rows={preview.rows} />
        {preview.rows.every(({ labels }) => labels.length === 0) && (
          <Notice tone="warning">{t(messages.noLabels)}</Notice>
        )}
        <fieldset disabled={busy} className="min-w-0">
          <Form inline submit={t(replaces ? bankMessages.replace : messages.add)} onSubmit={save}>
            <Field label={t(common.name)}>
              <Input name="name" required maxLength={80} defaultValue={name} />
            </Field>
            <Field label={t(bankMessages.source)} className="flex-1">
              <Input name="source" maxLength={300} defaultValue={source} />
            </Field>
            <Field label={t(bankMessages.licence)}>
              <Input name="licence" maxLength={300} defaultValue={licence} />
            </Field>
          </Form>
        </fieldset>
      </fieldset>
      {saving && <JobProgress key={saving.jobId} jobId={saving.jobId} onEnd={ended} />}
    </>
  );
}

export function UploadBank({ replaces }: { replaces?: BankSummary }) {
  const t = useT();
  const router = useRouter();
  const { run, busy, failure } = useAction();
  const [state, setState] = useState<Upload | AddedBank | 'sending'>();
  const send = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setState('sending');
    const sent = api<Upload>('POST', `/api/banks/uploads?name=${encodeURIComponent(file.name)}`, file);
    // Emptied, so that choosing the same file again counts as a change.
    setState(await sent.finally(() => (input.value = '')));
  };
  const saved = (added: AddedBank) => {
    setState(added);
    router.refresh();
  };
  return (
    <Card
      title={t(replaces ? messages.replacing(replaces.name) : messages.title)}
      hint={t(messages.hint)}
      actions={
        replaces && (
          <ButtonLink small href="/banks">
            {t(common.close)}
          </ButtonLink>
        )
      }
    >
      <Field label={t(messages.file)}>
        <Input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          disabled={busy}
          onChange={({ target }) => run(() => send(target))}
        />
      </Field>
      {failure}
      {state === 'sending' ? (
        busy && <Notice>{t(messages.sending)}</Notice>
      ) : state && 'bankId' in state ? (
        <Notice tone="success">{t(messages.added(state.skipped))}</Notice>
      ) : (
        state && <Draft key={state.uploadId} {...state} replaces={replaces} onSaved={saved} />
      )}
    </Card>
  );
}
