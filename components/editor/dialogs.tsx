import { useState, type ReactNode } from 'react';
import { useAction } from '@/components/ui/action';
import { Button, Kbd } from '@/components/ui/button';
import { Field, Textarea } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { common } from '@/lib/i18n/common';
import { editorMessages } from '@/lib/i18n/editor';
import { useSession } from './context';
import { AllKeys } from './key-list';
import { Dialog, excerpt } from './parts';
import type { Leaving } from './use-leaving';

const { ask, bar } = editorMessages;

interface Props {
  leaving: Leaving;
  onClose: () => void;
}

const Actions = ({ children }: { children: ReactNode }) => (
  <div className="mt-1 flex justify-end gap-2">{children}</div>
);

function KeysDialog({ onClose }: Props) {
  const t = useT();
  return (
    <Dialog wide title={t(bar.keys)} onClose={onClose}>
      <AllKeys />
      <Actions>
        <Button onClick={onClose}>{t(common.close)}</Button>
      </Actions>
    </Dialog>
  );
}

/** Asks before submitting with suggestions undecided, or with nothing tagged. */
function SubmitDialog({ leaving, onClose }: Props) {
  const t = useT();
  const session = useSession();
  const { run, busy, failure } = useAction();
  const { suggestions } = session.open;
  const goBack = () => {
    if (suggestions[0]) session.take(suggestions[0]);
    onClose();
  };
  return (
    <Dialog title={t(suggestions.length ? ask.undecided(suggestions.length) : ask.blank)} onClose={onClose}>
      <p className="text-muted">{t(suggestions.length ? ask.undecidedBody : ask.blankBody)}</p>
      {failure}
      <div
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          if (!event.repeat) run(leaving.submit);
        }}
      >
        <Actions>
          <Button disabled={busy} onClick={() => run(leaving.submit)}>
            {t(ask.anyway)} <Kbd>Ctrl+Enter</Kbd>
          </Button>
          <Button data-first variant="primary" onClick={goBack}>
            {t(suggestions.length ? ask.review : common.cancel)}
          </Button>
        </Actions>
      </div>
    </Dialog>
  );
}

function SkipDialog({ leaving, onClose }: Props) {
  const t = useT();
  const { run, busy, failure } = useAction();
  const [reason, setReason] = useState('');
  return (
    <Dialog title={t(ask.skipTitle)} onClose={onClose}>
      <p className="text-muted">{t(ask.skipBody)}</p>
      <div className="flex flex-wrap gap-1.5">
        {Object.values(ask.reasons).map((usual) => (
          <Button key={usual.en} small onClick={() => setReason(t(usual))}>
            {t(usual)}
          </Button>
        ))}
      </div>
      <Field label={t(ask.reason)}>
        <Textarea
          data-first
          rows={2}
          maxLength={500}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </Field>
      {failure}
      <Actions>
        <Button onClick={onClose}>{t(common.cancel)}</Button>
        <Button variant="primary" disabled={busy || !reason.trim()} onClick={() => run(() => leaving.skip(reason))}>
          {t(bar.skip)}
        </Button>
      </Actions>
    </Dialog>
  );
}

function FlagDialog({ leaving, onClose }: Props) {
  const t = useT();
  const { text, selection } = useSession();
  const { run, busy, failure } = useAction();
  return (
    <Dialog title={t(bar.flag)} onClose={onClose}>
      <p className="text-muted">{t(ask.flagBody)}</p>
      <p className="rounded-md bg-sunken px-3 py-2">
        {selection ? `${t(ask.flagPlace)}: ${excerpt(text, selection)}` : t(ask.flagNoPlace)}
      </p>
      {failure}
      <Actions>
        <Button onClick={onClose}>{t(common.cancel)}</Button>
        <Button variant="danger" disabled={busy} onClick={() => run(leaving.flag)}>
          {t(ask.flagConfirm)}
        </Button>
      </Actions>
    </Dialog>
  );
}

export const DIALOGS = { keys: KeysDialog, submit: SubmitDialog, skip: SkipDialog, flag: FlagDialog };
