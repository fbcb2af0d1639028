import type { Guideline } from '@/lib/core/guideline';

/** Commands on a letter. Each also works with Alt, which is the way to reach it if a guideline's tag takes the letter. */
const LETTERS = {
  undo: 'Z',
  remove: 'X',
  keepWhole: 'K',
  nextProblem: 'N',
  nextUnlinked: 'J',
  occurrence: 'O',
  longer: 'L',
  searchConcept: 'I',
  question: 'U',
  correction: 'Y',
  manual: 'M',
} as const;

export type LetterCommand = keyof typeof LETTERS;

export type Command =
  | { name: LetterCommand | 'redo' | 'accept' | 'submit' | 'find' | 'help' | 'escape' | 'nextWord' }
  | { name: 'tag'; tag: string }
  | { name: 'value' | 'concept'; digit: number }
  | { name: 'step'; direction: 1 | -1; by: 'grapheme' | 'word'; extend: boolean }
  | { name: 'jump'; direction: 1 | -1; by: 'line' | 'page' | 'lineEdge' | 'document'; extend: boolean }
  | { name: 'item'; direction: 1 | -1 }
  | { name: 'edge'; direction: 1 | -1; edge: 'start' | 'end' };

export type KeyPress = Pick<KeyboardEvent, 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The key of a command, as the screen shows it. */
export function keyOf(guideline: Guideline, command: LetterCommand): string {
  const letter = LETTERS[command];
  return guideline.tags.some(({ key }) => key === letter) ? `Alt+${letter}` : letter;
}

function motionFor({ code, shiftKey: extend, ctrlKey, metaKey, altKey }: KeyPress): Command | undefined {
  const direction = ['ArrowRight', 'ArrowDown', 'End', 'PageDown'].includes(code) ? 1 : -1;
  switch (code) {
    case 'ArrowLeft':
    case 'ArrowRight':
      if (metaKey) return { name: 'jump', direction, by: 'lineEdge', extend };
      return { name: 'step', direction, by: ctrlKey || altKey ? 'word' : 'grapheme', extend };
    case 'ArrowUp':
    case 'ArrowDown':
      return { name: 'jump', direction, by: metaKey ? 'document' : 'line', extend };
    case 'Home':
    case 'End':
      return { name: 'jump', direction, by: ctrlKey ? 'document' : 'lineEdge', extend };
    case 'PageUp':
    case 'PageDown':
      return ctrlKey ? undefined : { name: 'jump', direction, by: 'page', extend };
  }
  return undefined;
}

/** What a key press asks for. Keys are matched by `code`, which an input method leaves alone. */
export function commandFor(guideline: Guideline, press: KeyPress): Command | undefined {
  const { shiftKey: shift, altKey: alt } = press;
  const code = press.code.replace(/^Numpad(?=\d$)/, 'Digit').replace('NumpadEnter', 'Enter');
  const motion = motionFor(press);
  if (motion) return motion;

  if (press.ctrlKey || press.metaKey) {
    if (code === 'Enter') return { name: 'submit' };
    if (code === 'KeyZ') return { name: shift ? 'redo' : 'undo' };
    if (code === 'KeyY') return { name: 'redo' };
    return code === 'KeyF' ? { name: 'find' } : undefined;
  }

  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter) {
    // Shift is often still down from selecting, so a tag's key works with it too.
    const tag = alt ? undefined : guideline.tags.find(({ key }) => key === letter);
    if (tag) return { name: 'tag', tag: tag.name };
    const name = (Object.keys(LETTERS) as LetterCommand[]).find((command) => LETTERS[command] === letter);
    return name && { name: name === 'undo' && shift ? 'redo' : name };
  }
  if (alt) return undefined;

  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return { name: shift ? 'concept' : 'value', digit: Number(digit) };
  switch (code) {
    case 'Enter':
      return { name: 'accept' };
    case 'Escape':
      return { name: 'escape' };
    case 'Delete':
    case 'Backspace':
      return { name: 'remove' };
    case 'Tab':
      return { name: 'item', direction: shift ? -1 : 1 };
    case 'Space':
      return shift ? { name: 'step', direction: 1, by: 'word', extend: true } : { name: 'nextWord' };
    case 'Comma':
    case 'Period':
      return { name: 'edge', direction: code === 'Period' ? 1 : -1, edge: shift ? 'start' : 'end' };
    case 'Slash':
      return { name: shift ? 'help' : 'find' };
  }
  return undefined;
}
