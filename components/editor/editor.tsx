import { useLayoutEffect, useState, type MouseEvent } from 'react';
import { remember } from '@/components/shell/preferences';
import { useT } from '@/components/ui/locale';
import { editorMessages } from '@/lib/i18n/editor';
import { DeskContext, useSession, type Desk } from './context';
import { FindBar } from './find-bar';
import { HandCard } from './hand-card';
import { Palette } from './palette';
import { ProblemList } from './problem-list';
import { SaveTrouble } from './save-state';
import { SideTabs, type SideTab } from './side-tabs';
import { StatusBar } from './status-bar';
import { TextPane } from './text-pane';
import { Toolbar } from './toolbar';
import { useKeys } from './use-keys';
import type { Onward } from './use-leaving';
import './editor.css';

const FONT_SIZES = { least: 13, most: 29, step: 2 };

function PaletteInUse({ onPeek }: { onPeek: (tag?: string) => void }) {
  return <Palette current={useSession().hand?.tag} onPeek={onPeek} />;
}

/** The editor's screen. A part that keeps state about one document has that document's key. */
export function Editor({ desk, initialFontSize, ...onward }: Onward & { desk: Desk; initialFontSize: number }) {
  const t = useT();
  const bounded = (size: number) => Math.min(FONT_SIZES.most, Math.max(FONT_SIZES.least, size));
  const [fontSize, setFontSize] = useState(bounded(initialFontSize));
  const [chosen, setChosen] = useState<{ tab: SideTab; on?: Desk }>({ tab: 'guide' });
  // A document with feedback opens on it. Otherwise the tab stays as it was.
  const tab =
    chosen.on === desk
      ? chosen.tab
      : desk.connection.opening.feedback
        ? 'feedback'
        : chosen.tab === 'feedback'
          ? 'guide'
          : chosen.tab;
  const [peeked, setPeeked] = useState<string>();
  useKeys(desk);
  useLayoutEffect(() => desk.connection.start(), [desk]);

  function zoom(steps: number) {
    const size = bounded(fontSize + steps * FONT_SIZES.step);
    setFontSize(size);
    remember('font', String(size));
  }
  /** A click on a button leaves the keys with the text. */
  function keepFocus(event: MouseEvent) {
    const target = event.target as Element;
    if (!target.closest('button, summary') || target.closest('dialog, [data-keeps-focus]')) return;
    event.preventDefault();
    desk.focusText();
  }
  return (
    <DeskContext value={desk}>
      <main className="flex h-[calc(100dvh-2.75rem)] min-w-240 flex-col" onMouseDown={keepFocus}>
        <Toolbar key={desk.key} onZoom={zoom} {...onward} />
        <div className="flex min-h-0 flex-1">
          <PaletteInUse onPeek={setPeeked} />
          <div className="flex min-w-0 flex-1 flex-col bg-surface">
            <SaveTrouble />
            <FindBar key={desk.key} />
            <TextPane fontSize={fontSize} />
            <StatusBar />
          </div>
          <aside aria-label={t(editorMessages.side)} className="flex w-88 shrink-0 flex-col border-l contain-strict">
            <HandCard key={`hand ${desk.key}`} steady={tab !== 'guide'} />
            <SideTabs tab={tab} onTab={(name) => setChosen({ tab: name, on: desk })} peeked={peeked} />
            <ProblemList key={desk.key} />
          </aside>
        </div>
      </main>
    </DeskContext>
  );
}
