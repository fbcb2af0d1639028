import { useLayoutEffect, type KeyboardEvent as ReactKeyboardEvent } from 'react';
import { commandFor, type Command } from '@/lib/client/editor/keys';
import type { Desk } from './context';

/** Holding a key repeats motions and undo, but never a decision. */
const REPEATING: Command['name'][] = [
  'step',
  'jump',
  'item',
  'edge',
  'nextWord',
  'undo',
  'redo',
  'nextProblem',
  'nextUnlinked',
];
/** A focused control keeps the keys that these commands use. */
const TEXT_ONLY: Command['name'][] = ['step', 'jump', 'item', 'nextWord', 'accept'];

/** Whether an input method is using the key. Safari ends the composition before the Enter that confirms it, and only 229 tells. */
export const isComposing = ({ nativeEvent }: ReactKeyboardEvent): boolean =>
  nativeEvent.isComposing || nativeEvent.keyCode === 229;

export function useKeys(desk: Desk): void {
  // Keys must reach a document from the moment that it shows.
  useLayoutEffect(() => {
    const { session } = desk.connection;
    let released = false;
    const pressed = (event: KeyboardEvent) => {
      const target = event.target as HTMLElement;
      const command = commandFor(session.guideline, event);
      if (!command || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      const chord = (event.ctrlKey || event.metaKey) && (command.name === 'submit' || command.name === 'find');
      if (target.matches('input, textarea, select')) {
        if (!chord || event.isComposing) return;
        // Leaving a field saves it.
        desk.focusText();
      } else if (!target.matches('body, .cm-content')) {
        if (TEXT_ONLY.includes(command.name)) return;
        desk.focusText();
      }
      // Tab goes from span to span, so straight after Escape it leaves the text instead.
      const leaving = released && command.name === 'item';
      released = command.name === 'escape';
      if (leaving) return;
      if ((event.repeat && !REPEATING.includes(command.name)) || desk.run(command)) event.preventDefault();
    };
    const listening = new AbortController();
    addEventListener('keydown', pressed, listening);
    addEventListener('pointerdown', () => (released = false), listening);
    return () => listening.abort();
  }, [desk]);
}
