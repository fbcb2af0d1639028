'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Person } from '@/components/people/options';
import { useAction } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { JobProgress } from '@/components/ui/job-progress';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { withoutFlags } from '@/lib/i18n/formats';
import { importMessages as messages } from '@/lib/i18n/import';
import type { ImportPreview } from '@/lib/server/imports/preview-import';
import type { ImportChoices } from '@/lib/server/imports/schemas';
import type { Uploaded } from './file-picker';
import { Counts, NoticeGroups, Sample } from './findings';
import { ColumnMapping, LabelMapping } from './mappings';
import { ReadingChoices } from './reading-choices';

interface Props {
  upload: Uploaded;
  people: Person[];
  onClose: () => void;
}

const quietly = (path: string) => void api('DELETE', path, undefined, { keepalive: true }).catch(() => {});

/** Previews an upload anew after each choice, and imports it. */
export function UploadReview({ upload, people, onClose }: Props) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  const path = `/api/projects/${projectId}/imports/uploads/${upload.id}`;
  const { run, busy, failure } = useAction();
  const [choices, setChoices] = useState<ImportChoices>({ as: 'final' });
  const [preview, setPreview] = useState<ImportPreview>();
  /** Set until the preview that it makes is shown. */
  const [previewJob, setPreviewJob] = useState<string | undefined>(upload.previewJob);
  const [importJob, setImportJob] = useState<{ id: string; ended?: boolean }>();
  const [haltedJob, setHaltedJob] = useState<string>();
  const asking = useRef(Promise.resolve());
  const mounted = useRef(false);
  const importing = Boolean(importJob && !importJob.ended);

  // The files hold records, so they do not outstay the page.
  const leave = useEffectEvent(() => importing || quietly(path));
  useEffect(() => {
    const listener = () => void leave();
    addEventListener('pagehide', listener);
    mounted.current = true;
    return () => {
      removeEventListener('pagehide', listener);
      mounted.current = false;
      // In development, React unmounts and mounts again at once.
      setTimeout(() => mounted.current || listener());
    };
  }, []);

  function ask(change: Partial<ImportChoices>, whole = false) {
    const next = { ...choices, ...change };
    setChoices(next);
    setImportJob(undefined);
    if (previewJob) quietly(`/api/jobs/${previewJob}`);
    setPreviewJob(undefined);
    // In turn, so that the last choice is the last that the server hears.
    const asked = asking.current.then(async () =>
      setPreviewJob((await api<{ jobId: string }>('POST', `${path}/preview`, { ...next, whole })).jobId),
    );
    asking.current = asked.catch(() => {});
    run(() => asked);
  }
  const show = (jobId: string) =>
    run(async () => {
      setPreview(await api<ImportPreview>('GET', `${path}/preview`));
      setPreviewJob((current) => (current === jobId ? undefined : current));
    });
  const start = () =>
    run(async () => setImportJob({ id: (await api<{ jobId: string }>('POST', path, choices)).jobId }));

  const table = preview?.error?.table ?? preview?.files.find((file) => file.table)?.table;
  const mapping = { choices, onChange: ask };
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[19rem_minmax(0,1fr)]">
      <Card
        className="wrap-anywhere lg:sticky lg:top-14"
        title={t(messages.chosen(upload.first, upload.files))}
        hint={t(importing ? messages.runningHint : messages.notStored)}
      >
        <fieldset disabled={importing} className="flex min-w-0 flex-col gap-3">
          <ReadingChoices {...mapping} preview={preview} people={people} />
          <div className="flex gap-2">
            <Button variant="primary" disabled={busy || !!previewJob || !preview || !!preview.error} onClick={start}>
              {t(messages.start)}
            </Button>
            <Button onClick={onClose}>{t(messages.discard)}</Button>
          </div>
        </fieldset>
        {failure}
        {previewJob && (
          <JobProgress
            key={previewJob}
            jobId={previewJob}
            onEnd={({ id, status }) => (status === 'done' ? show(id) : setHaltedJob(id))}
          />
        )}
        {previewJob && previewJob === haltedJob && <Button onClick={() => ask({})}>{t(messages.preview)}</Button>}
        {importJob && (
          <JobProgress
            key={importJob.id}
            jobId={importJob.id}
            onEnd={({ id, status }) =>
              status === 'done' ? router.push(`/projects/${projectId}/import/${id}`) : setImportJob({ id, ended: true })
            }
          />
        )}
      </Card>
      {preview && (
        <fieldset disabled={importing} aria-busy={!!previewJob} className="flex min-w-0 flex-col gap-4">
          {preview.error ? (
            <Notice tone="danger">{withoutFlags(t(preview.error.message))}</Notice>
          ) : (
            <Counts counts={preview.counts} />
          )}
          {!preview.complete && !preview.error && (
            <Notice>
              {t(messages.partial)}{' '}
              <Button small onClick={() => ask({}, true)}>
                {t(messages.readAll)}
              </Button>
            </Notice>
          )}
          {preview.sameText > 0 && <Notice tone="warning">{t(messages.sameText(preview.sameText))}</Notice>}
          {table && <ColumnMapping {...mapping} table={table} />}
          <LabelMapping {...mapping} unknown={preview.unknownLabels} />
          <NoticeGroups notices={preview.notices} />
          <Sample sample={preview.sample} />
        </fieldset>
      )}
    </div>
  );
}
