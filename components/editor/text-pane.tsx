import { useLayoutEffect, useRef } from 'react';
import { useT } from '@/components/ui/locale';
import { editorMessages } from '@/lib/i18n/editor';
import { useCommand, useDesk } from './context';
import { mountView, TextView } from './text-view';

const WARM_MS = 300;

export function TextPane({ fontSize }: { fontSize: number }) {
  const desk = useDesk();
  const { locale } = useT();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<TextView>(undefined);
  const mounted = useRef<ReturnType<typeof mountView>>(undefined);
  useLayoutEffect(() => {
    const host = (mounted.current = mountView(parent.current!));
    return () => host.destroy();
  }, []);
  useLayoutEffect(() => {
    const created = new TextView(mounted.current!, desk.connection.session, {
      locale,
      label: editorMessages.text[locale],
    });
    view.current = created;
    desk.focusText = () => created.focus();
    created.focus();
    // The first tag looks for other occurrences, and should not wait for the text to be folded.
    const warming = setTimeout(() => desk.connection.session.folded, WARM_MS);
    return () => {
      clearTimeout(warming);
      created.release();
    };
  }, [desk, locale]);
  useLayoutEffect(() => view.current!.measure(), [fontSize]);
  useCommand('jump', (command) => view.current!.jump(command));
  return <div ref={parent} className="ed-text min-h-0 flex-1 contain-strict" style={{ fontSize }} />;
}
