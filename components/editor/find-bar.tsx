import { useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { nearest } from '@/lib/client/editor/motion';
import { cycle, goTo } from '@/lib/client/editor/navigation';
import { countLeading } from '@/lib/core/text';
import { common } from '@/lib/i18n/common';
import { editorMessages } from '@/lib/i18n/editor';
import { useCommand, useDesk, useSession } from './context';
import { isComposing } from './use-keys';

/** The page holds only the visible text, so the browser's own search would miss the rest. */
export function FindBar() {
  const t = useT();
  const desk = useDesk();
  const session = useSession();
  const [open, setOpen] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useCommand('find', () => (open ? input.current!.select() : setOpen(true)));
  if (!open) return null;

  const { matches } = session;
  const here = (session.selection ?? session.hand)?.start ?? session.head;
  function search(query: string) {
    const found = session.folded.find(query);
    session.setMatches(found);
    const first = nearest(found, here, 1) ?? found[0];
    if (first) goTo(session, first);
  }
  /** The match stays selected, ready for a tag's key. */
  function close() {
    session.setMatches([]);
    setOpen(false);
    desk.focusText();
  }
  return (
    <div role="search" className="flex items-center gap-1 border-b px-3 py-1.5">
      <Input
        ref={input}
        autoFocus
        autoComplete="off"
        spellCheck={false}
        className="w-72"
        aria-label={t(editorMessages.bar.find)}
        placeholder={t(editorMessages.bar.find)}
        onChange={({ target }) => search(target.value)}
        onKeyDown={(event) => {
          if (isComposing(event) || event.ctrlKey || event.metaKey) return;
          if (event.key === 'Enter') cycle(session, matches, event.shiftKey ? -1 : 1);
          else if (event.key === 'Escape') close();
          else return;
          event.preventDefault();
        }}
      />
      <span role="status" className="px-2 text-xs text-muted tabular-nums">
        {t(
          editorMessages.find.count(
            countLeading(matches, ({ start }) => start <= here),
            matches.length,
          ),
        )}
      </span>
      <Button
        small
        variant="quiet"
        aria-label={t(editorMessages.find.previous)}
        onClick={() => cycle(session, matches, -1)}
      >
        ↑
      </Button>
      <Button small variant="quiet" aria-label={t(editorMessages.find.next)} onClick={() => cycle(session, matches)}>
        ↓
      </Button>
      <Button small variant="quiet" className="ml-auto" onClick={close}>
        {t(common.close)}
      </Button>
    </div>
  );
}
