'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Form } from '@/components/ui/action';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { WRITE_FORMATS, type WriteFormat } from '@/lib/formats/catalog';
import { common } from '@/lib/i18n/common';
import { formatMessages } from '@/lib/i18n/formats-export';
import { releaseMessages as messages } from '@/lib/i18n/releases';
import { TrainingChoices, type Training } from './training-choices';

export function ReleaseForm({ finished, name, running }: { finished: number; name: string; running?: string }) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  const [formats, setFormats] = useState<WriteFormat[]>(['xml', 'jsonl', 'huggingface']);
  const [training, setTraining] = useState<Training>({});
  const [jobId, setJobId] = useState(running);
  const toggle = (format: WriteFormat, on: boolean) =>
    setFormats(WRITE_FORMATS.filter((other) => (other === format ? on : formats.includes(other))));
  const freeze = async (values: Record<string, unknown>) => {
    const body = { name: values.name, formats, ...training };
    setJobId((await api<{ jobId: string }>('POST', `/api/projects/${projectId}/releases`, body)).jobId);
  };
  return (
    <Card title={t(messages.create)}>
      <Form submit={t(messages.freeze(finished))} onSubmit={freeze}>
        <Field label={t(common.name)}>
          <Input name="name" required maxLength={60} defaultValue={name} />
        </Field>
        <fieldset className="grid grid-cols-[auto_auto] gap-1.5">
          <legend className="mb-1 text-xs font-medium text-muted">{t(messages.formats)}</legend>
          {WRITE_FORMATS.map((format) => (
            <Checkbox
              key={format}
              label={t(formatMessages[format])}
              checked={formats.includes(format)}
              required={!formats.length}
              onChange={(event) => toggle(format, event.target.checked)}
            />
          ))}
        </fieldset>
        <TrainingChoices formats={formats} value={training} onChange={setTraining} />
      </Form>
      {jobId && (
        <JobProgress
          key={jobId}
          jobId={jobId}
          onEnd={({ status }) => status === 'done' && router.push(`/projects/${projectId}/export/releases/${jobId}`)}
        />
      )}
    </Card>
  );
}
