'use client';

import { useState } from 'react';
import { ApiButton, useAction } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Field, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { api } from '@/lib/client/api';
import { addendumMessages } from '@/lib/i18n/addendum';
import { common } from '@/lib/i18n/common';
import { deskMessages } from '@/lib/i18n/pending';
import type { BatchResult } from '@/lib/server/annotations/batches';
import type { Answers } from '@/lib/server/pending/import-answers';
import { RulingSummary } from './ruling-summary';

const messages = deskMessages.sheet;

function SheetExport({ path }: { path: string }) {
  const t = useT();
  const fields = [
    ['view', messages.which, { open: t(messages.allOpen), passed: t(messages.onlyPassed) }],
    ['rows', messages.rows, { terms: t(messages.perTerm), occurrences: t(messages.perOccurrence) }],
    ['locale', messages.language, { ja: '日本語', en: 'English' }],
    ['format', messages.format, { xlsx: 'Excel (xlsx)', csv: 'CSV' }],
  ] as const;
  return (
    <Card title={t(messages.out)} hint={t(messages.outHint)}>
      <form action={path} className="flex flex-wrap items-end gap-3">
        {fields.map(([name, label, options]) => (
          <Field key={name} label={t(label)}>
            <Select name={name} defaultValue={name === 'locale' ? t.locale : undefined}>
              {Object.entries(options).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </Select>
          </Field>
        ))}
        <Button type="submit" variant="primary">
          {t(common.download)}
        </Button>
      </form>
    </Card>
  );
}

/** The questions out to a doctor without an account, and the answers back in. */
export function DoctorSheet() {
  const t = useT();
  const base = `/api/projects/${useProjectId()}`;
  const { run, busy, failure } = useAction();
  const [read, setRead] = useState<Answers & { file: File }>();
  const [reading, setReading] = useState(false);
  const [undone, setUndone] = useState<BatchResult>();
  const send = (file: File, apply: boolean) =>
    run(async () => {
      const query = new URLSearchParams({ name: file.name, apply: String(apply) });
      setRead({ ...(await api<Answers>('POST', `${base}/pending/sheet?${query}`, file)), file });
    });
  const ruled = read?.ruled;
  return (
    <>
      <SheetExport path={`${base}/pending/sheet`} />
      <Card title={t(messages.back)} hint={t(messages.backHint)}>
        <div className="flex flex-wrap items-end gap-3">
          <Field label={t(messages.file)}>
            <Input
              type="file"
              accept=".xlsx,.csv,.tsv,.txt"
              disabled={busy}
              // A browser reports no change when the same file is chosen again after it was corrected.
              onClick={({ currentTarget }) => (currentTarget.value = '')}
              onChange={({ target }) => {
                setReading(true);
                setRead(undefined);
                setUndone(undefined);
                if (target.files?.[0]) send(target.files[0], false);
              }}
            />
          </Field>
          {read && read.answers.length > 0 && !ruled && (
            <Button variant="primary" disabled={busy} onClick={() => send(read.file, true)}>
              {t(messages.apply(read.answers.length))}
            </Button>
          )}
          {ruled && !undone && (
            <ApiButton path={`${base}/batches/${ruled.batchId}/undo`} onDone={setUndone}>
              {t(common.undo)}
            </ApiButton>
          )}
        </div>
        {busy && reading && <Notice>{t(common.working)}</Notice>}
        {failure}
        {undone && <Notice tone="success">{t(deskMessages.undone(undone.applied, undone.refused.length))}</Notice>}
        {ruled && !undone && (
          <Notice tone={ruled.refused[0] ? 'warning' : 'success'}>
            {t(
              ruled.refused[0]
                ? deskMessages.partlyRuled(ruled.applied, ruled.refused.length, ruled.refused[0].message)
                : deskMessages.ruled(ruled.applied),
            )}
          </Notice>
        )}
        {read?.answers.length === 0 && <Notice tone="warning">{t(messages.noAnswers)}</Notice>}
        {read?.problems[0] && (
          <Table head={[messages.row, addendumMessages.words, messages.problem].map(t)}>
            {read.problems.map(({ line, text, message }) => (
              <tr key={line}>
                <td className="w-16">{line}</td>
                <td className="w-1/4 font-medium">{text}</td>
                <td className="text-danger">{t(message)}</td>
              </tr>
            ))}
          </Table>
        )}
        {read?.answers[0] && (
          <Table
            head={[messages.row, addendumMessages.words, addendumMessages.ruling, messages.occurrences].map(t)}
            numeric={[3]}
          >
            {read.answers.map((answer) => (
              <tr key={answer.line}>
                <td className="w-16">{answer.line}</td>
                <td className="w-1/4 font-medium">{answer.text}</td>
                <td>
                  <RulingSummary ruling={answer} />
                </td>
                <td className="text-right">{answer.occurrences}</td>
              </tr>
            ))}
          </Table>
        )}
      </Card>
    </>
  );
}
