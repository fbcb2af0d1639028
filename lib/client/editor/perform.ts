import { accept, applyDigit, applyTag, goToOccurrence, keepWhole, moveEdge, remove } from './edits';
import type { Command } from './keys';
import { goToUnlinked, selectNextWord, stepCaret, stepItem } from './navigation';
import type { EditorSession } from './session';

/** Carries out a command that needs nothing but the session. False for one that it leaves to the screen. */
export function perform(session: EditorSession, command: Command): boolean {
  switch (command.name) {
    case 'tag':
      applyTag(session, command.tag);
      return true;
    case 'value':
      applyDigit(session, command.digit);
      return true;
    case 'step':
      stepCaret(session, command.direction, command.by, command.extend);
      return true;
    case 'edge':
      moveEdge(session, command.edge, command.direction);
      return true;
    case 'item':
      return stepItem(session, command.direction);
  }
  const action = PLAIN[command.name];
  action?.(session);
  return action !== undefined;
}

const PLAIN: Partial<Record<Command['name'], (session: EditorSession) => void>> = {
  accept,
  remove,
  keepWhole,
  occurrence: goToOccurrence,
  nextUnlinked: goToUnlinked,
  nextWord: selectNextWord,
  undo: (session) => session.undo(),
  redo: (session) => session.redo(),
  escape: (session) => session.select(session.head, session.head, { reveal: false }),
};
