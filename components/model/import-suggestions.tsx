'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Form } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Field, Input } from '@/components/ui/field';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { api } from '@/lib/client/api';
import { modelMessages } from '@/lib/i18n/model';
import type { ImportSummary } from '@/lib/server/imports/schemas';

const words = modelMessages.imported;

function Outcome({ summary: { annotated, spans, notices } }: { summary: ImportSummary }) {
  const t = useT();
  const {
    'no-such-document': unknown = 0,
    'other-text': changed = 0,
    'has-answers': withheld = 0,
    ...others
  } = notices;
  const counts = {
    unmatched: unknown + changed,
    withheld,
    repaired: Object.values(others).reduce((sum, count) => sum + count, 0),
  };
  return (
    <Notice tone={annotated ? 'success' : 'warning'}>
      <p>{t(words.done(annotated, spans))}</p>
      {(['unmatched', 'withheld', 'repaired'] as const).map(
        (kind) => counts[kind] > 0 && <p key={kind}>{t(words[kind](counts[kind]))}</p>,
      )}
    </Notice>
  );
}

export function ImportSuggestions({ path }: { path: string }) {
  const t = useT();
  const router = useRouter();
  const [jobId, setJobId] = useState<string>();
  const [outcome, setOutcome] = useState<ImportSummary | null>();
  async function upload(values: Record<string, unknown>, form: HTMLFormElement) {
    const file = values.file as File;
    setOutcome(undefined);
    setJobId((await api<{ jobId: string }>('POST', `${path}?name=${encodeURIComponent(file.name)}`, file)).jobId);
    form.reset();
  }
  return (
    <>
      <Form inline variant="secondary" submit={t(words.upload)} onSubmit={upload}>
        <Field label={t(words.file)}>
          <Input type="file" name="file" required />
        </Field>
      </Form>
      {jobId && (
        <JobProgress<ImportSummary>
          key={jobId}
          jobId={jobId}
          onEnd={({ result }) => {
            setOutcome(result);
            router.refresh();
          }}
        />
      )}
      {outcome && <Outcome summary={outcome} />}
    </>
  );
}
