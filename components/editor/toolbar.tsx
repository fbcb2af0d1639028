import { useEffect, useEffectEvent, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button, ButtonLink, Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { goTo } from '@/lib/client/editor/navigation';
import { common } from '@/lib/i18n/common';
import { editorMessages } from '@/lib/i18n/editor';
import { ownWorkMessages } from '@/lib/i18n/editor-work';
import type { Localized } from '@/lib/i18n/locale';
import { explain, useCommand, useDesk, useFact } from './context';
import { DIALOGS } from './dialogs';
import { SaveState } from './save-state';
import { useLeaving, type Onward } from './use-leaving';

const { bar } = editorMessages;

const ICONS = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3',
  find: 'M7 11.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9Zm3.3-1.2 3.2 3.2',
  smaller: 'M2 12.5 5 5l3 7.5M3 10h4m3.5-4.5H14',
  larger: 'M1 13 5 3l4 10M2.3 10h5.4M10.5 5.5h4m-2-2v4',
  keys: 'M1.5 4h13v8.5h-13zM4 6.7h.01M6.7 6.7h.01M9.3 6.7h.01M12 6.7h.01M5 10h6',
};

function IconButton({
  icon,
  keys,
  ...props
}: {
  icon: keyof typeof ICONS;
  keys?: string;
  disabled?: boolean;
  onClick: () => void;
}) {
  const label = useT()(bar[icon]);
  return (
    <Button small variant="quiet" aria-label={label} title={keys ? `${label} (${keys})` : label} {...props}>
      <svg
        viewBox="0 0 16 16"
        className="size-4 fill-none stroke-current"
        strokeWidth={1.3}
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden
      >
        <path d={ICONS[icon]} />
      </svg>
    </Button>
  );
}

export function Toolbar({ onZoom, ...onward }: Onward & { onZoom: (steps: number) => void }) {
  const t = useT();
  const projectId = useProjectId();
  const desk = useDesk();
  const { session } = desk.connection;
  const canUndo = useFact(({ canUndo }) => canUndo);
  const canRedo = useFact(({ canRedo }) => canRedo);
  const leaving = useLeaving(onward);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const { document, kind, own, ownerName, practice } = desk.connection.opening;
  const status = useFact(({ queue }) => queue.status) as keyof typeof common.annotationStatus;
  const submits = own && !session.readOnly;
  const attempt = (work: () => Promise<void>) => void work().catch((error: unknown) => session.warn(explain(error)));

  useCommand('help', () => setDialog('keys'));
  useCommand('manual', () => open(`/projects/${projectId}/manual`, 'manual'));
  useCommand('submit', () => {
    const { problems } = session;
    if (!submits) attempt(leaving.done);
    else if (problems[0]) {
      goTo(session, problems[0].span);
      session.warn(editorMessages.notice.blocked(problems.length));
    } else if (session.open.suggestions.length || !session.spans.length) setDialog('submit');
    else attempt(leaving.submit);
  });
  const keyDown = useEffectEvent(
    ({ key }: KeyboardEvent) => (key === 'Control' || key === 'Meta') && leaving.prepare(),
  );
  useEffect(() => {
    const listener = (event: KeyboardEvent) => keyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const Dialog = dialog && DIALOGS[dialog];
  const forward: Localized = submits
    ? leaving.queued
      ? bar.submit
      : bar.submitOnly
    : leaving.queued
      ? bar.next
      : bar.done;
  return (
    <div className="flex h-11 shrink-0 items-center gap-1 border-b px-2 contain-strict">
      <ButtonLink small variant="quiet" href={onward.back ?? `/projects/${projectId}/${own ? 'my-work' : ''}`}>
        ← {t(onward.back || !own ? bar.back : ownWorkMessages.title)}
      </ButtonLink>
      <div className="flex min-w-0 flex-1 items-center gap-2 border-l pl-3">
        <h1 className="truncate font-semibold">{document.title || document.name}</h1>
        {document.title && !practice && <span className="truncate text-xs text-muted">{document.name}</span>}
        {kind !== 'annotator' && <Badge tone="accent">{t(bar[kind])}</Badge>}
        {!own && ownerName && <Badge tone="accent">{ownerName}</Badge>}
        {status !== 'draft' && (
          <Badge tone={status === 'returned' ? 'warning' : 'neutral'}>{t(common.annotationStatus[status])}</Badge>
        )}
      </div>
      <SaveState />
      <IconButton icon="undo" keys="Ctrl+Z" disabled={!canUndo} onClick={() => session.undo()} />
      <IconButton icon="redo" keys="Ctrl+Shift+Z" disabled={!canRedo} onClick={() => session.redo()} />
      <IconButton icon="find" keys="/" onClick={() => desk.run({ name: 'find' })} />
      <IconButton icon="smaller" onClick={() => onZoom(-1)} />
      <IconButton icon="larger" onClick={() => onZoom(1)} />
      <IconButton icon="keys" keys="?" onClick={() => setDialog('keys')} />
      <span className="mx-1 h-5 border-l" />
      {!practice && (
        <Button small variant="quiet" onClick={() => setDialog('flag')}>
          {t(bar.flag)}
        </Button>
      )}
      {submits && !practice && (
        <Button small variant="quiet" onClick={() => setDialog('skip')}>
          {t(bar.skip)}
        </Button>
      )}
      {own && status === 'submitted' && !practice && (
        <Button onClick={() => attempt(() => leaving.reopen())}>{t(bar.reopen)}</Button>
      )}
      <Button
        variant="primary"
        className="ml-1"
        disabled={leaving.busy}
        onPointerEnter={() => leaving.prepare()}
        onClick={() => desk.run({ name: 'submit' })}
      >
        {t(forward)} <Kbd>Ctrl+Enter</Kbd>
      </Button>
      {Dialog && <Dialog leaving={leaving} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
