import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { insist } from '@/lib/client/editor/edits';
import { goTo } from '@/lib/client/editor/navigation';
import type { StoredStep } from '@/lib/client/step-store';
import { editorMessages } from '@/lib/i18n/editor';
import { useFact, useSession } from './context';
import { Chip, excerpt } from './parts';

const { save } = editorMessages;
const CLASHES_SHOWN = 3;

export function SaveState() {
  const t = useT();
  const state = useFact(({ queue }) => queue.state);
  const calm = state === 'saved' || state === 'saving';
  const unsaved = useFact(({ queue }) => (calm ? 0 : queue.unsaved));
  return (
    <span
      data-testid="save-state"
      data-state={state}
      className={clsx(
        'flex w-24 shrink-0 items-center gap-1.5 text-xs',
        calm ? 'text-muted' : 'font-medium text-warning',
      )}
    >
      <span className={clsx('size-1.5 rounded-full', state === 'saved' ? 'bg-success' : 'bg-current')} />
      {t(calm ? save[state] : save.unsaved(unsaved))}
    </span>
  );
}

function Banner({ children }: { children: ReactNode }) {
  return (
    <div role="alert" className="flex items-center gap-2 border-b bg-warning/10 px-4 py-1.5 text-[13px]">
      {children}
    </div>
  );
}

function Clash({ clash }: { clash: StoredStep }) {
  const t = useT();
  const session = useSession();
  const { add, remove } = clash.step;
  const span = (add[0] ?? remove[0])!;
  return (
    <Banner>
      <div className="min-w-0 flex-1">
        <span className="mr-2 font-semibold">{t(save.clash)}</span>
        <button type="button" className="link" onClick={() => goTo(session, span)}>
          {excerpt(session.text, span, 24)}
        </button>{' '}
        → {add.length ? <Chip mark={span} /> : t(save.deletion)} {span.question}
        <p className="text-xs">{t(clash.refusal!)}</p>
      </div>
      <Button small onClick={() => insist(session, clash.step) && session.queue.dismiss(clash)}>
        {t(save.insist)}
      </Button>
      <Button small onClick={() => session.queue.dismiss(clash)}>
        {t(save.giveWay)}
      </Button>
    </Banner>
  );
}

/** Why edits are waiting, and the edits that the server refused. */
export function SaveTrouble() {
  const t = useT();
  const { queue } = useSession();
  const trouble = {
    offline: save.offline,
    'signed-out': save.signedOut,
    blocked: queue.reason,
    saved: undefined,
    saving: undefined,
  }[queue.state];
  return (
    <>
      {trouble && (
        <Banner>
          <p className="flex-1">{t(queue.atRisk ? save.atRisk : trouble)}</p>
          {queue.state === 'signed-out' && (
            <a className={buttonClass({ small: true })} href="/sign-in" target="_blank">
              {t(save.signIn)}
            </a>
          )}
          <Button small onClick={() => void queue.flush()}>
            {t(save.retry)}
          </Button>
        </Banner>
      )}
      {queue.clashes.slice(0, CLASHES_SHOWN).map((clash) => (
        <Clash key={clash.step.id} clash={clash} />
      ))}
    </>
  );
}
