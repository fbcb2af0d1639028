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
import type { SuggestionImport } from '@/lib/server/suggestions/import-suggestions';

const words = modelMessages.imported;
type Outcome = SuggestionImport & { repaired: number };

export function ImportSuggestions({ path }: { path: string }) {
  const t = useT();
  const router = useRouter();
  const [jobId, setJobId] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome | null>();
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
        <JobProgress<Outcome>
          key={jobId}
          jobId={jobId}
          onEnd={({ result }) => {
            setOutcome(result);
            router.refresh();
          }}
        />
      )}
      {outcome && (
        <Notice tone={outcome.documents ? 'success' : 'warning'}>
          <p>{t(words.done(outcome.documents, outcome.spans))}</p>
          {(['unmatched', 'withheld', 'repaired'] as const).map(
            (kind) => outcome[kind] > 0 && <p key={kind}>{t(words[kind](outcome[kind]))}</p>,
          )}
        </Notice>
      )}
    </>
  );
}
