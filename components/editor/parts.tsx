import { useEffect, useRef, type ReactNode } from 'react';
import { Button, Kbd, type ButtonLook } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';
import { keyOf, type Command, type LetterCommand } from '@/lib/client/editor/keys';
import type { Mark } from '@/lib/core/spans';
import type { Extent, Text } from '@/lib/core/text';
import { useDesk } from './context';
import { labelOf, tagStyle } from './labels';

/** A span may be as long as its document, and a panel shows only its opening words. */
export function excerpt(text: Text, { start, end }: Extent, most = 60): string {
  return end - start > most ? `${text.slice(start, start + most)}…` : text.slice(start, end);
}

export function Chip({ mark }: { mark: Pick<Mark, 'tag' | 'attributes'> }) {
  const guideline = useGuideline();
  return (
    <span className="ed-chip ed-ink shrink-0 text-xs leading-5" style={tagStyle(guideline, mark.tag)}>
      {labelOf(guideline, mark, useT().locale)}
    </span>
  );
}

export function KeyButton({
  command,
  keys,
  children,
  ...look
}: ButtonLook & { command: Command; keys: string; children: ReactNode }) {
  const desk = useDesk();
  return (
    <Button small {...look} onClick={() => desk.run(command)}>
      {children}
      <Kbd>{keys}</Kbd>
    </Button>
  );
}

export function LetterButton({ name, ...props }: ButtonLook & { name: LetterCommand; children: ReactNode }) {
  return <KeyButton command={{ name }} keys={keyOf(useGuideline(), name)} {...props} />;
}

/** A modal dialog, open for as long as it is rendered. The element marked `data-first` gets the focus. */
export function Dialog({
  title,
  wide,
  onClose,
  children,
}: {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}) {
  const desk = useDesk();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current!;
    if (!element.open) element.showModal();
    element.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => desk.focusText();
  }, [desk]);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onCancel={onClose}
      className={`m-auto rounded-xl border bg-surface p-5 text-ink shadow-xl backdrop:bg-black/30 ${wide ? 'w-240' : 'w-md'}`}
    >
      <h2 className="mb-3 text-base font-semibold">{title}</h2>
      <div className="flex flex-col gap-3">{children}</div>
    </dialog>
  );
}
