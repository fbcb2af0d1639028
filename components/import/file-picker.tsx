'use client';

import clsx from 'clsx';
import { useRef, useState } from 'react';
import { useAction } from '@/components/ui/action';
import { Button } from '@/components/ui/button';
import { Field, Textarea } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { chosenFiles, droppedFiles, uploadFiles, type PickedFile } from '@/lib/client/upload-files';
import { common } from '@/lib/i18n/common';
import { importMessages as messages } from '@/lib/i18n/import';

export interface Uploaded {
  id: string;
  first: string;
  files: number;
  /** The job of its first preview. */
  previewJob: string;
}

/** Documents without an id are named after their file, so each paste needs a name of its own. */
const pastedName = () => `pasted-${new Date().toLocaleString('sv').replace(/[-:]/g, '').replace(' ', '-')}`;

export function FilePicker({ onUploaded }: { onUploaded: (upload: Uploaded) => void }) {
  const t = useT();
  const projectId = useProjectId();
  const { run, busy, failure } = useAction();
  const [sending, setSending] = useState<{ share: number; controller: AbortController }>();
  const [over, setOver] = useState(false);
  const [pasted, setPasted] = useState('');
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);

  const send = (picking: PickedFile[] | Promise<PickedFile[]>) =>
    run(async () => {
      const files = await picking;
      if (!files[0]) return;
      const controller = new AbortController();
      const onProgress = (share: number) => setSending({ share, controller });
      onProgress(0);
      const path = `/api/projects/${projectId}/imports/uploads`;
      const id = await uploadFiles(path, files, {
        signal: controller.signal,
        onProgress,
      }).finally(() => setSending(undefined));
      if (!id) return;
      const { jobId } = await api<{ jobId: string }>('POST', `${path}/${id}/preview`, {});
      onUploaded({ id, first: files[0].path, files: files.length, previewJob: jobId });
    });
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    send(chosenFiles(input.files));
    input.value = '';
  };

  return (
    <Card>
      <div
        className={clsx(
          'flex flex-col items-center gap-2 rounded-lg border border-dashed px-6 py-9 text-center',
          over && 'border-accent bg-accent/5',
        )}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          if (!busy) send(droppedFiles(event.dataTransfer));
        }}
      >
        <p className="font-medium">{t(sending ? messages.uploading : messages.drop)}</p>
        <p className="text-muted">{t(messages.accepted)}</p>
        {sending ? (
          <div className="mt-2 flex h-8 w-full max-w-xl items-center gap-3">
            <progress aria-label={t(messages.uploading)} className="h-1.5 flex-1" value={sending.share} />
            <Button small onClick={() => sending.controller.abort()}>
              {t(common.cancel)}
            </Button>
          </div>
        ) : (
          <div className="mt-2 flex gap-2">
            <Button variant="primary" disabled={busy} onClick={() => fileInput.current?.click()}>
              {t(messages.chooseFiles)}
            </Button>
            <Button disabled={busy} onClick={() => folderInput.current?.click()}>
              {t(messages.chooseFolder)}
            </Button>
          </div>
        )}
        <input ref={fileInput} hidden type="file" multiple onChange={take} />
        <input ref={folderInput} hidden type="file" {...{ webkitdirectory: '' }} onChange={take} />
      </div>
      {failure}
      <Field label={t(messages.paste)}>
        <Textarea rows={4} value={pasted} onChange={(event) => setPasted(event.target.value)} />
      </Field>
      <Button
        className="self-start"
        disabled={busy || !pasted.trim()}
        onClick={() => send([{ path: `${pastedName()}.txt`, content: new Blob([pasted]) }])}
      >
        {t(messages.preview)}
      </Button>
    </Card>
  );
}
